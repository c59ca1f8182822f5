// How to count a large neighbourhood from a few running sums.
//
// A row of equal weights is the difference of two running sums, however long it is. In general,
// summing the cells along a direction lets the weights be replaced by their differences along it,
// and those are zero except at the shape's edges. After two or three directions a square, diamond
// or hexagon has only its corners left. So one method serves every shape, mask and set of weights:
// try some lists of directions, and keep the one that leaves least to do.

import type { Offset } from '../../core/geometry/torus.ts';

/** A running sum that adds to a cell's count: where it lies from that cell, and how many times. */
interface Term {
  readonly dx: number;
  readonly dy: number;
  readonly factor: number;
}

export interface CountingPlan {
  /** The directions along which cells are summed, one after another. */
  readonly directions: readonly Offset[];
  /** Terms that are added and taken away in turn, four at a time. */
  readonly differences: readonly Term[];
  readonly multiples: readonly Term[];
}

const ACROSS: Offset = [1, 0];
const DOWN: Offset = [0, 1];
const TWO_DOWN: Offset = [0, 2];
const DOWN_RIGHT: Offset = [1, 1];
const DOWN_LEFT: Offset = [-1, 1];

/** `ACROSS` is never last, as the kernel takes it in one pass with the next. */
const CANDIDATES: readonly (readonly Offset[])[] = [
  [],
  [DOWN],
  [TWO_DOWN],
  [ACROSS, DOWN],
  [DOWN_RIGHT, DOWN_LEFT],
  [ACROSS, DOWN, DOWN_RIGHT],
  [ACROSS, DOWN, DOWN_RIGHT, DOWN_LEFT],
  [ACROSS, DOWN, ACROSS, DOWN],
];

/** How far beyond the range a term can lie. */
export const OVERHANG = 3;

/** The work of each kind of pass over the cells, in loads and stores. */
const COST = { across: 4, down: 3, difference: 1.5, multiple: 5 };

/** @param weights a square of 2 × `range` + 1 cells a side, row by row. */
export function planCounting(weights: Int32Array, range: number): CountingPlan {
  return CANDIDATES.map((directions) => planAlong(directions, weights, range))
    .filter((plan) => plan !== undefined)
    .reduce((best, plan) => (costOf(plan) < costOf(best) ? plan : best));
}

/** No shape's outline has more terms, and a mask or a list of weights is short. */
const MOST_TERMS = 2 ** 14;

function planAlong(
  directions: readonly Offset[],
  weights: Int32Array,
  range: number,
): CountingPlan | undefined {
  const [width, reach] = [2 * range + 1, range + OVERHANG];
  const side = 2 * reach + 1;
  const factors = new Int32Array(side * side);
  for (let row = 0; row < width; row++) {
    const start = (row + OVERHANG) * side + OVERHANG;
    factors.set(weights.subarray(row * width, (row + 1) * width), start);
  }
  for (const [dx, dy] of directions) {
    const ahead = dy * side + dx;
    for (let at = 0; at + ahead < factors.length; at++) factors[at]! -= factors[at + ahead]!;
  }

  const terms: Term[] = [];
  for (let at = 0; at < factors.length; at++) {
    if (!factors[at]) continue;
    if (terms.length === MOST_TERMS) return undefined;
    terms.push({
      dx: (at % side) - reach,
      dy: Math.floor(at / side) - reach,
      factor: factors[at]!,
    });
  }
  return { directions, ...paired(terms) };
}

function paired(terms: readonly Term[]): Omit<CountingPlan, 'directions'> {
  const added = terms.filter(({ factor }) => factor === 1);
  const taken = terms.filter(({ factor }) => factor === -1);
  const pairs = Math.min(added.length, taken.length);
  const differences = added.slice(0, pairs).flatMap((term, index) => [term, taken[index]!]);
  const used = new Set(differences);
  // A sum less itself fills the last four, and stands for a shape with no cells.
  const nothing = { dx: 0, dy: 0, factor: 0 };
  while (differences.length % 4 || !differences.length) differences.push(nothing);
  return { differences, multiples: terms.filter((term) => !used.has(term)) };
}

function costOf({ directions, differences, multiples }: CountingPlan): number {
  const summing = directions.reduce((sum, [, dy]) => sum + (dy ? COST.down : COST.across), 0);
  return summing + differences.length * COST.difference + multiples.length * COST.multiple;
}
