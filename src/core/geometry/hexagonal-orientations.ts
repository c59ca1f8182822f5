// The turns and flips of a hexagonal grid, which is stored sheared: see lattice.ts.

import type { Lattice } from './lattice.ts';
import { UPRIGHT, type Orientation } from './orientation.ts';
import type { Symmetry, SymmetryKind } from './symmetry.ts';

/** Clockwise, by 0 to 5 sixths. */
export const HEXAGONAL_TURNS: readonly Orientation[] = [
  UPRIGHT,
  [1, 1, -1, 0],
  [0, 1, -1, -1],
  [-1, 0, 0, -1],
  [-1, -1, 1, 0],
  [0, -1, 1, 1],
];

/** The first one's mirror lies along a row, and each next one's is 30° further clockwise. */
export const HEXAGONAL_FLIPS: readonly Orientation[] = HEXAGONAL_TURNS.map(([a, b, c, d]) => [
  a,
  b,
  0 - a - c,
  0 - b - d,
]);

export const HEXAGONAL_ORIENTATIONS = [...HEXAGONAL_TURNS, ...HEXAGONAL_FLIPS];

const [LEVEL_MIRROR, SLANTED_MIRROR, UPRIGHT_MIRROR] = [0, 2, 3].map((at) => HEXAGONAL_FLIPS[at]!);

const HEXAGONAL_SYMMETRIES: Record<SymmetryKind, readonly Orientation[]> = {
  mirror: [UPRIGHT, UPRIGHT_MIRROR!],
  diagonal: [UPRIGHT, SLANTED_MIRROR!],
  halfTurn: [UPRIGHT, HEXAGONAL_TURNS[3]!],
  twoMirrors: [UPRIGHT, UPRIGHT_MIRROR!, LEVEL_MIRROR!, HEXAGONAL_TURNS[3]!],
  quarterTurn: HEXAGONAL_TURNS,
  kaleidoscope: HEXAGONAL_ORIENTATIONS,
};

/** The like of a symmetry on a lattice. Hexagons turn by sixths, and only about a cell. */
export function symmetryOn(lattice: Lattice, symmetry: Symmetry): Symmetry {
  if (lattice === 'square') return { ...symmetry, ways: undefined };
  return { ...symmetry, onCell: true, ways: HEXAGONAL_SYMMETRIES[symmetry.kind] };
}
