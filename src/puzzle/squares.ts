import type { Shape, ShapeCell } from '../analysis/shape.ts';
import { ALIVE } from '../core/cells/cell.ts';

/** Seven squares of 44 px fit the narrowest phone. */
export const SIDE = 7;
export const RADIUS = (SIDE - 1) / 2;

/** A place that can be tapped, numbered in reading order. */
export type Square = number;

export const SQUARES: readonly Square[] = Array.from({ length: SIDE ** 2 }, (_, at) => at);

export const columnOf = (square: Square): number => square % SIDE;
export const rowOf = (square: Square): number => Math.floor(square / SIDE);
export const squareAt = (column: number, row: number): Square => row * SIDE + column;

/** In moves of a king. */
export function distanceBetween(one: Square, other: Square): number {
  return Math.max(Math.abs(columnOf(one) - columnOf(other)), Math.abs(rowOf(one) - rowOf(other)));
}

/** The live squares, once each of `taps` has been switched. */
export function afterTaps(live: readonly Square[], taps: readonly Square[]): Square[] {
  return SQUARES.filter((square) => live.includes(square) !== taps.includes(square));
}

/** On a lesson board, whose middle is 0,0. */
export function placeOf(square: Square): ShapeCell {
  return { x: columnOf(square) - RADIUS, y: rowOf(square) - RADIUS, state: ALIVE };
}

export function squareOfPlace({ x, y }: ShapeCell): Square {
  return squareAt(x + RADIUS, y + RADIUS);
}

export function shapeOfSquares(squares: readonly Square[]): Shape {
  return squares.map(placeOf);
}
