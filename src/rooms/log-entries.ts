import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';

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

/** A line of a room's log. It leaves nothing to chance, so everyone who applies it agrees. */
export const LOG_ENTRY = v.variant('type', [
  v.object({ type: v.literal('tick') }),
  v.object({ ...PAINT.entries, colour: v.string() }),
  v.object({ type: v.literal('reverse'), x: v.number(), y: v.number(), colour: v.string() }),
  v.object({ type: v.literal('resize'), width: v.number(), height: v.number() }),
  ...CONTROL.options,
]);
export type LogEntry = Infer<typeof LOG_ENTRY>;

export const TICK: LogEntry = { type: 'tick' };
