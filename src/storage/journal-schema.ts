import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { STORED_REVISION } from './revision-schema.ts';
import { PACKED_TREE, SAVED_AMENDMENT, SAVED_PATTERN } from './world-schema.ts';

/** A journal's first line: the save from which it goes on. */
export const CHECKPOINT = v.object({
  id: v.string(),
  writer: v.string(),
  revision: v.optional(STORED_REVISION),
  /** Stands in for the save of a world that has none yet, unless it is too large. */
  opening: v.optional(SAVED_PATTERN),
});
export type Checkpoint = Infer<typeof CHECKPOINT>;

/** A `Command` with its rule, board and cells as plain data. Its other fields are kept as they are. */
const SAVED_COMMAND = v.object({
  type: v.string(),
  rule: v.optional(v.string()),
  topology: v.optional(
    v.object({
      width: v.number(),
      height: v.number(),
      wraps: v.boolean(),
      shiftX: v.number(),
      shiftY: v.number(),
      surface: v.optional(v.picklist(['klein-bottle', 'cross-surface', 'sphere'])),
      twisted: v.optional(v.picklist(['horizontal', 'vertical'])),
    }),
  ),
  cells: v.optional(v.object({ x: v.bigint(), y: v.bigint(), tree: PACKED_TREE })),
});
export type SavedCommand = Infer<typeof SAVED_COMMAND>;

/** One with neither an amendment nor a command is a gap: only a save holds what happened there. */
export const SAVED_ENTRY = v.object({
  number: v.number(),
  amendment: v.optional(SAVED_AMENDMENT),
  command: v.optional(SAVED_COMMAND),
  generation: v.optional(v.bigint()),
  midStroke: v.optional(v.boolean()),
});
export type SavedEntry = Infer<typeof SAVED_ENTRY>;
