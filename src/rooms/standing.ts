import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { LISTED_PLAYER } from './player.ts';

/** The id of the checkpoint that a room keeps by itself, of the board before it was last cleared. */
export const BEFORE_CLEAR = 'cleared';
/** Likewise, of the board before it was last put back. */
export const BEFORE_RESTORE = 'replaced';
/** Likewise, of two boards that have had one of those ids. */
export const EARLIER_BOARDS = ['earlier-1', 'earlier-2'];

export const WATCH_ONLY = "the room's owner has made it watch-only";

export const CHECKPOINT = v.object({
  id: v.string(),
  name: v.string(),
  generation: v.number(),
  population: v.number(),
});
export type Checkpoint = Infer<typeof CHECKPOINT>;

export function isKeptByOwner({ id }: Checkpoint): boolean {
  return ![BEFORE_CLEAR, BEFORE_RESTORE, ...EARLIER_BOARDS].includes(id);
}

/** What one client is told of the owner's arrangements. The server alone applies them. */
export const STANDING = v.object({
  watchOnly: v.boolean(),
  /** How often the board has been put back. */
  restores: v.number(),
  /** How many cells each player may change, and how many this one still may. */
  ration: v.optional(v.object({ cells: v.number(), left: v.number() })),
  /** These two are empty for a guest. */
  checkpoints: v.array(CHECKPOINT),
  sentAway: v.array(LISTED_PLAYER),
});
export type Standing = Infer<typeof STANDING>;

/** What holds until the server says otherwise. */
export const USUAL_STANDING: Standing = {
  watchOnly: false,
  restores: 0,
  checkpoints: [],
  sentAway: [],
};
