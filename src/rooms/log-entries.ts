import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { GAME, MOVE } from '../duel/game.ts';

/** Rows of adjacent cells, each `[x, y, length]`. */
const SPANS = v.array(v.strictTuple([v.number(), v.number(), v.number()]));

/** Kills the cells in `dead`, then brings those in `live` to life. */
const PAINT = v.object({ type: v.literal('paint'), dead: SPANS, live: SPANS });
export type Paint = Infer<typeof PAINT>;

export const SIMPLE_CONTROL = v.object({
  type: v.picklist(['start', 'stop', 'next', 'reset', 'lock', 'unlock']),
});

/** What a lock keeps for the owner. */
const CONTROL = v.variant('type', [
  SIMPLE_CONTROL,
  v.object({ type: v.literal('speed'), speed: v.number() }),
]);
export type Control = Infer<typeof CONTROL>;

/** What a player can ask of a room. */
export type RoomAction = Paint | Control;

/** Each names its author: `holder` is the digest of a seat's token. */
const DUEL_ENTRY = v.variant('type', [
  v.object({ type: v.literal('seat'), holder: v.string(), name: v.string() }),
  // It counts only on the board that it was made for.
  v.object({
    type: v.literal('move'),
    holder: v.string(),
    round: v.number(),
    generation: v.number(),
    move: MOVE,
    id: v.string(),
  }),
  v.object({ type: v.literal('resign'), holder: v.string(), round: v.number() }),
  // The next game has the opening of whoever asks second.
  v.object({
    type: v.literal('rematch'),
    holder: v.string(),
    round: v.number(),
    opening: GAME.entries.opening,
  }),
]);
export type DuelEntry = Infer<typeof DUEL_ENTRY>;

/** A line of a room's log. It leaves nothing to chance, so everyone who applies it agrees. */
export const LOG_ENTRY = v.variant('type', [
  v.object({ type: v.literal('tick') }),
  v.object({ ...PAINT.entries, colour: v.string() }),
  v.object({ type: v.literal('reverse'), x: v.number(), y: v.number(), colour: v.string() }),
  v.object({ type: v.literal('resize'), width: v.number(), height: v.number() }),
  ...CONTROL.options,
  ...DUEL_ENTRY.options,
]);
export type LogEntry = Infer<typeof LOG_ENTRY>;

export const TICK: LogEntry = { type: 'tick' };

export function isDuelEntry(entry: { readonly type: string }): entry is DuelEntry {
  return 'holder' in entry;
}
