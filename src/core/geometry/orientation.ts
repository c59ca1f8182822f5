import type { Point } from '../cells/cell.ts';
import type { Box } from './box.ts';

/** A way to turn or flip the grid: the matrix that takes x,y to ax + cy, bx + dy. */
export type Orientation = readonly [a: number, b: number, c: number, d: number];

export const UPRIGHT: Orientation = [1, 0, 0, 1];
/** A quarter turn clockwise, as y grows down. */
export const TURN_RIGHT: Orientation = [0, 1, -1, 0];
export const HALF_TURN: Orientation = [-1, 0, 0, -1];
export const TURN_LEFT: Orientation = [0, -1, 1, 0];
/** Left and right change places. */
export const FLIP_X: Orientation = [-1, 0, 0, 1];
/** Top and bottom change places. */
export const FLIP_Y: Orientation = [1, 0, 0, -1];
export const FLIP_DIAGONAL: Orientation = [0, 1, 1, 0];
const FLIP_ANTIDIAGONAL: Orientation = [0, -1, -1, 0];

export const ORIENTATIONS: readonly Orientation[] = [
  UPRIGHT,
  TURN_RIGHT,
  HALF_TURN,
  TURN_LEFT,
  FLIP_X,
  FLIP_Y,
  FLIP_DIAGONAL,
  FLIP_ANTIDIAGONAL,
];

/** The cell 0,0 stays where it is, here and in `orientBox` and `orient`. */
export function orientPoint({ x, y }: Point, [a, b, c, d]: Orientation): Point {
  return { x: BigInt(a) * x + BigInt(c) * y, y: BigInt(b) * x + BigInt(d) * y };
}

export function orientBox(box: Box, orientation: Orientation): Box {
  const corner = orientPoint(box, orientation);
  const size = orientPoint({ x: box.width, y: box.height }, orientation);
  return {
    x: size.x < 0n ? corner.x + size.x + 1n : corner.x,
    y: size.y < 0n ? corner.y + size.y + 1n : corner.y,
    width: size.x < 0n ? -size.x : size.x,
    height: size.y < 0n ? -size.y : size.y,
  };
}
