import type { Point } from '../cells/cell.ts';
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  HALF_TURN,
  ORIENTATIONS,
  orientPoint,
  TURN_LEFT,
  TURN_RIGHT,
  UPRIGHT,
  type Orientation,
} from './orientation.ts';

/** The orientations in which a pattern of each kind looks the same. */
export const SYMMETRIES = {
  mirror: [UPRIGHT, FLIP_X],
  diagonal: [UPRIGHT, FLIP_DIAGONAL],
  halfTurn: [UPRIGHT, HALF_TURN],
  twoMirrors: [UPRIGHT, FLIP_X, FLIP_Y, HALF_TURN],
  quarterTurn: [UPRIGHT, TURN_RIGHT, HALF_TURN, TURN_LEFT],
  kaleidoscope: ORIENTATIONS,
} satisfies Record<string, readonly Orientation[]>;

export type SymmetryKind = keyof typeof SYMMETRIES;

export interface Symmetry {
  readonly kind: SymmetryKind;
  readonly centre: Point;
  /** The axes cross in the middle of that cell; otherwise at its top left corner. */
  readonly onCell: boolean;
  /** In place of the kind's own, on hexagons: see `symmetryOn`. */
  readonly ways?: readonly Orientation[];
}

export function waysOf({ kind, ways }: Symmetry): readonly Orientation[] {
  return ways ?? SYMMETRIES[kind];
}

/** The point itself, and then its reflections. One on an axis comes more than once. */
export function imagesOf(point: Point, symmetry: Symmetry): Point[] {
  const { centre, onCell } = symmetry;
  // In half cells, a corner is as whole a number as a middle.
  const half = onCell ? 0n : 1n;
  const offset = { x: 2n * (point.x - centre.x) + half, y: 2n * (point.y - centre.y) + half };
  return waysOf(symmetry).map((orientation) => {
    const { x, y } = orientPoint(offset, orientation);
    return { x: centre.x + (x - half) / 2n, y: centre.y + (y - half) / 2n };
  });
}
