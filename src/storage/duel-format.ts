// What a browser keeps about duels: JSON, one record to a key of `localStorage`. A record that is
// damaged, or from a later version, decodes to nothing.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { GAME, isPlayable } from '../duel/game.ts';
import { recordDecoder } from './record-decoder.ts';

const VERSION = 1;

const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const STORED_DUEL = v.object({
  game: v.pipe(
    GAME,
    v.check((game) => isPlayable(game)),
  ),
  /** How many games came before this one. The sides are swapped for each. */
  round: WHOLE,
});
export type StoredDuel = Infer<typeof STORED_DUEL>;

/** A seat in a room. The game is the room's; `seen` is how it last stood. */
const STORED_SEAT = v.object({
  room: v.string(),
  token: v.string(),
  /** Absent until the server has said which one the token has. */
  seat: v.optional(v.picklist([0, 1])),
  /** The room's own, if it was made here. */
  ownerToken: v.optional(v.string()),
  opponent: v.optional(v.string()),
  seen: v.optional(STORED_DUEL),
  visitedAt: WHOLE,
});
export type StoredSeat = Infer<typeof STORED_SEAT>;

export const decodeDuel = recordDecoder(STORED_DUEL, VERSION);
export const decodeSeat = recordDecoder(STORED_SEAT, VERSION);

export function encodeDuelRecord(record: StoredDuel | StoredSeat): string {
  return JSON.stringify({ version: VERSION, ...record });
}
