import { randomPlayer, randomSecret, type Player } from '../../../rooms/player.ts';
import type { PlayerIdentity } from '../../../rooms/room-client.ts';
import { BROWSER_KEY, PLAYER, TOKENS } from './keys.ts';
import {
  askBeforeLosing,
  isOnlyInMemory,
  keysFrom,
  read,
  remove,
  write,
} from '../../shared/retried-storage.ts';

askBeforeLosing(TOKENS);

/** The same on every visit from this browser, until it is changed. */
export function myPlayer(): Player {
  const [, colour, name] = /^(#[\da-f]{6}) (.+)$/.exec(read(PLAYER) ?? '') ?? [];
  const player = colour && name ? { name, colour } : randomPlayer(Math.random);
  keepPlayer(player);
  return player;
}

export function keepPlayer({ name, colour }: Player): void {
  write(PLAYER, `${colour} ${name}`);
}

export function keptToken(room: string): string | undefined {
  return read(TOKENS + room) || undefined;
}

export function keepToken(room: string, token: string): void {
  write(TOKENS + room, token);
}

/** Whether the browser has refused to store it. */
export function isTokenAtRisk(room: string): boolean {
  return isOnlyInMemory(TOKENS + room);
}

export function forgetToken(room: string): void {
  remove(TOKENS + room);
}

export function roomsWithTokens(): string[] {
  return keysFrom(TOKENS).map((key) => key.slice(TOKENS.length));
}

export function identityIn(room: string): PlayerIdentity {
  return { player: myPlayer(), token: keptToken(room), browserKey: browserKey() };
}

function browserKey(): string {
  const key = /^[\d-]{1,64}$/.exec(read(BROWSER_KEY) ?? '')?.[0] ?? randomSecret();
  write(BROWSER_KEY, key);
  return key;
}
