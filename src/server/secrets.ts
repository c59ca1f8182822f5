import { createHash, randomInt, timingSafeEqual } from 'node:crypto';

/** With none that look alike, as an id may be read out or copied from a screen. */
const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const ID_LENGTH = 12;

/** Long enough that only those who were given the link find the room. */
export function randomRoomId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join('');
}

/** What the store keeps in place of a secret. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** 32 bits of a digest. */
export function numberOf(text: string): number {
  return createHash('sha256').update(text).digest().readUInt32BE();
}

export function matches(token: string | undefined, digest: string): boolean {
  if (!token || !digest) return false;
  return timingSafeEqual(Buffer.from(digestOf(token)), Buffer.from(digest));
}
