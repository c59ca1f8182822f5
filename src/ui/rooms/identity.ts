import { randomPlayer, type Player } from '../../rooms/player.ts';
import type { Identity } from '../../rooms/visit.ts';
import { recall, remember } from '../web-storage.ts';

const PLAYER_KEY = 'petri.player';
const tokenKey = (room: string): string => `petri.token.${room}`;

/** For a browser that stores nothing. */
const unstored = new Map<string, string>();

const kept = (key: string): string | undefined => recall('localStorage', key) ?? unstored.get(key);

function keep(key: string, value: string): void {
  unstored.set(key, value);
  remember('localStorage', key, value);
}

/** The same on every visit from this browser, until it is changed. */
export function myPlayer(): Player {
  const [, colour, name] = /^(#[\da-f]{6}) (.+)$/.exec(kept(PLAYER_KEY) ?? '') ?? [];
  const player = colour && name ? { name, colour } : randomPlayer(Math.random);
  keepPlayer(player);
  return player;
}

export function keepPlayer({ name, colour }: Player): void {
  keep(PLAYER_KEY, `${colour} ${name}`);
}

export function keepToken(room: string, token: string): void {
  keep(tokenKey(room), token);
}

export function identityIn(room: string): Identity {
  return { player: myPlayer(), token: kept(tokenKey(room)) };
}
