// The parts of a saved world: see docs/stored-formats.md.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { LONGEST_LEAP } from '../world/pace.ts';

/** Whole numbers are decimal text, as they have no upper limit. */
const INTEGER_TEXT = v.pipe(v.string(), v.regex(/^-?\d+$/));
export const PACKED_TREE = v.instance(Uint32Array<ArrayBufferLike>);

export const SAVED_PATTERN = v.object({
  version: v.literal(1),
  name: v.nullish(v.string()),
  author: v.nullish(v.string()),
  comments: v.array(v.string()),
  /** With its board, such as `B3/S23:T30,20`. */
  rule: v.string(),
  generation: INTEGER_TEXT,
  /** The top left of the tree. */
  x: INTEGER_TEXT,
  y: INTEGER_TEXT,
  tree: PACKED_TREE,
});
export type SavedPattern = Infer<typeof SAVED_PATTERN>;

export const SAVED_PACE = v.object({
  /** JSON has no `Infinity`. */
  speed: v.union([v.pipe(v.number(), v.gtValue(0), v.maxValue(2 ** 32)), v.literal('max')]),
  leap: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_LEAP))),
  followsZoom: v.optional(v.boolean()),
});
export type SavedPace = Infer<typeof SAVED_PACE>;

export const SAVED_VIEW = v.object({
  x: INTEGER_TEXT,
  y: INTEGER_TEXT,
  matrix: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(6)),
  /** Absent for square cells, and in a view from before hexagons were drawn. */
  lattice: v.optional(v.literal('hexagonal')),
});
/** The pace is kept with the view, as a change to either leaves the cells as they are. */
export type SavedView = Infer<typeof SAVED_VIEW> & { readonly pace?: SavedPace };

/** Places and boxes are numbers with commas between them; lists of them have spaces. */
const SAVED_EDIT = v.variant('type', [
  v.object({ type: v.literal('draw'), generation: INTEGER_TEXT, cells: v.string() }),
  v.object({
    type: v.literal('place'),
    generation: INTEGER_TEXT,
    at: v.string(),
    tree: PACKED_TREE,
    clear: v.optional(v.string()),
  }),
  v.object({
    type: v.literal('reshape'),
    generation: INTEGER_TEXT,
    rule: v.optional(v.string()),
    board: v.optional(v.string()),
    shift: v.optional(v.string()),
  }),
  v.object({ type: v.literal('merged'), generation: INTEGER_TEXT, result: SAVED_PATTERN }),
]);
export type SavedEdit = Infer<typeof SAVED_EDIT>;

export const SAVED_AMENDMENT = v.object({
  opening: v.optional(SAVED_PATTERN),
  kept: v.number(),
  edits: v.array(SAVED_EDIT),
  end: INTEGER_TEXT,
  generation: INTEGER_TEXT,
});
export type SavedAmendment = Infer<typeof SAVED_AMENDMENT>;

export const SAVED_TIMELINE = v.object({
  opening: SAVED_PATTERN,
  edits: v.array(SAVED_EDIT),
  end: INTEGER_TEXT,
  /** For the graph: a list of `generation,population`. */
  populations: v.string(),
  undo: v.optional(v.array(SAVED_AMENDMENT)),
  replayTo: v.optional(INTEGER_TEXT),
});
export type SavedTimeline = Infer<typeof SAVED_TIMELINE>;

/** What a list of worlds knows each one by. */
export const WORLD_LABEL = v.object({
  id: v.string(),
  /** In milliseconds since 1970. */
  savedAt: v.pipe(
    v.number(),
    v.check((ms) => !Number.isNaN(new Date(ms).getTime())),
  ),
  title: v.nullish(v.string()),
});
export type WorldLabel = Infer<typeof WORLD_LABEL>;
