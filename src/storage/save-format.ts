import { scaleOf, type Matrix } from '../camera/matrix.ts';
import { SCALES, type View } from '../camera/view.ts';
import { unpackTree } from '../core/cells/packed-cells.ts';
import { FormatError } from '../core/errors.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import { decodeRulestring, encodeRulestring } from '../core/rules/rule-source.ts';
import { packFrame, type PackedFrame } from '../world/timeline/keyframes.ts';

const SAVE_VERSION = 1;

/** A pattern as it is stored. Whole numbers are decimal text, as they have no upper limit. */
export interface SavedPattern {
  readonly version: number;
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
  /** With its board, such as `B3/S23:T30,20`. */
  readonly rule: string;
  readonly generation: string;
  /** The top left of the tree. */
  readonly x: string;
  readonly y: string;
  readonly tree: Uint32Array;
}

export interface SavedView {
  readonly x: string;
  readonly y: string;
  readonly matrix: readonly number[];
}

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
export function decodePattern(saved: Partial<SavedPattern> | undefined): Pattern {
  const { version, name, author, comments, rule, generation, x, y, tree } = saved ?? {};
  if (Number(version) > SAVE_VERSION) throw new FormatError('a newer version of Petri saved it');
  const whole =
    version === SAVE_VERSION &&
    typeof rule === 'string' &&
    Array.isArray(comments) &&
    isInteger(generation) &&
    isInteger(x) &&
    isInteger(y);
  if (!whole) throw new FormatError('parts of it are missing');
  if (!(tree instanceof Uint32Array)) throw new FormatError('its cells are damaged');
  return {
    name,
    author,
    comments,
    ...decodeRulestring(rule),
    generation: BigInt(generation),
    cells: { ...unpackTree(tree), x: BigInt(x), y: BigInt(y) },
  };
}

/** Also checks the tree, which stays packed. */
export function decodeStill(saved: SavedPattern | undefined): PackedFrame & Description {
  const { cells, ...rest } = decodePattern(saved);
  return { ...rest, x: cells.x, y: cells.y, tree: saved!.tree };
}

export function encodeView({ origin, matrix }: View): SavedView {
  return { x: String(origin.x), y: String(origin.y), matrix: Array.from(matrix) };
}

/** A view that makes no sense is dropped: the world then opens fitted. */
export function decodeView(saved: Partial<SavedView> | undefined): View | undefined {
  const { x, y, matrix } = saved ?? {};
  if (!isInteger(x) || !isInteger(y) || !isMatrix(matrix)) return undefined;
  const scale = scaleOf(matrix);
  if (scale < SCALES.least / 2 || scale > SCALES.most * 2) return undefined;
  return { origin: { x: BigInt(x), y: BigInt(y) }, matrix };
}

function isInteger(text: unknown): text is string {
  return typeof text === 'string' && /^-?\d+$/.test(text);
}

function isMatrix(list: unknown): list is Matrix {
  return Array.isArray(list) && list.length === 6 && list.every(Number.isFinite);
}
