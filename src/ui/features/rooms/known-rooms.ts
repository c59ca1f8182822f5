// The rooms that this browser has made or visited.

import { decodeRoom, encodeRecord, type StoredRoom } from '../../../storage/room-format.ts';
import { forgetToken, roomsWithTokens } from './identity.ts';
import { ROOMS } from './keys.ts';
import { read, readAll, remove, write } from '../../shared/retried-storage.ts';
import { roomsWithUnsent } from './unsent-store.ts';

/** Of a room that is known only by its token, there is just the id. */
export type KnownRoom = Pick<StoredRoom, 'id'> & Partial<StoredRoom>;

/** The last visited first. */
export function knownRooms(): KnownRoom[] {
  const visited = readAll(ROOMS, decodeRoom).map(({ id }) => id);
  const ids = new Set([...visited, ...roomsWithTokens(), ...roomsWithUnsent()]);
  return [...ids]
    .map(knownRoom)
    .sort((one, other) => (other.visitedAt ?? 0) - (one.visitedAt ?? 0));
}

export function knownRoom(id: string): KnownRoom {
  return decodeRoom(read(ROOMS + id)) ?? { id };
}

export function rememberRoom({ id, name, rule }: Omit<StoredRoom, 'visitedAt'>): void {
  write(ROOMS + id, encodeRecord({ id, name, rule, visitedAt: Date.now() }));
}

/** With its token. */
export function forgetRoom(id: string): void {
  remove(ROOMS + id);
  forgetToken(id);
}

/** As a sentence names it. */
export function titleOf(id: string): string {
  const { name } = knownRoom(id);
  return name ? `“${name}”` : 'the room';
}
