import * as v from 'valibot';
import { scaleOf, type Matrix } from '../camera/matrix.ts';
import { SCALES, type View } from '../camera/view.ts';
import { unpackTree } from '../core/cells/packed-cells.ts';
import { FormatError } from '../core/errors.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import { decodeRulestring, encodeRulestring } from '../core/rules/rule-source.ts';
import { isNewerThan, type Infer } from '../core/schema.ts';
import { packFrame, type PackedFrame } from '../world/timeline/packed-frame.ts';

const SAVE_VERSION = 1;

/** Whole numbers are decimal text, as they have no upper limit. */
export const INTEGER_TEXT = v.pipe(v.string(), v.regex(/^-?\d+$/));
export const PACKED_TREE = v.instance(Uint32Array<ArrayBufferLike>);

export const SAVED_PATTERN = v.object({
  version: v.literal(SAVE_VERSION),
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

const SAVED_VIEW = v.object({
  x: INTEGER_TEXT,
  y: INTEGER_TEXT,
  matrix: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(6)),
});
export type SavedView = Infer<typeof SAVED_VIEW>;

export function encodePattern(pattern: Pattern): SavedPattern {
  return encodeStill({ ...pattern, ...packFrame(pattern) });
}

export function encodeStill(still: PackedFrame & Partial<Description>): SavedPattern {
  const { name, author, comments = [], generation, x, y, tree } = still;
  return {
    version: SAVE_VERSION,
    name,
    author,
    comments,
    rule: encodeRulestring(still),
    generation: String(generation),
    x: String(x),
    y: String(y),
    tree,
  };
}

/** Trusts nothing: a save may come from a later version, or from a failing disk. */
export function decodePattern(saved: unknown): Pattern {
  if (isNewerThan(SAVE_VERSION, saved)) throw new FormatError('a newer version of Petri saved it');
  const result = v.safeParse(SAVED_PATTERN, saved);
  if (!result.success) {
    const isTree = result.issues[0].path?.[0].key === 'tree';
    throw new FormatError(isTree ? 'its cells are damaged' : 'parts of it are missing');
  }
  const { name, author, comments, rule, generation, x, y, tree } = result.output;
  return {
    name: name ?? undefined,
    author: author ?? undefined,
    comments,
    ...decodeRulestring(rule),
    generation: BigInt(generation),
    cells: { ...unpackTree(tree), x: BigInt(x), y: BigInt(y) },
  };
}

/** Also checks the tree, which stays packed. */
export function decodeStill(saved: SavedPattern): PackedFrame & Description {
  const { cells, ...rest } = decodePattern(saved);
  return { ...rest, x: cells.x, y: cells.y, tree: saved.tree };
}

export function encodeView({ origin, matrix }: View): SavedView {
  return { x: String(origin.x), y: String(origin.y), matrix: Array.from(matrix) };
}

/** A view that makes no sense is dropped: the world then opens fitted. */
export function decodeView(saved: unknown): View | undefined {
  if (!v.is(SAVED_VIEW, saved)) return undefined;
  const matrix = saved.matrix as Matrix;
  const scale = scaleOf(matrix);
  if (scale < SCALES.least / 2 || scale > SCALES.most * 2) return undefined;
  return { origin: { x: BigInt(saved.x), y: BigInt(saved.y) }, matrix };
}
