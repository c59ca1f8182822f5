import type { Point, State } from '../core/cells/cell.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import type { Cells } from '../core/cells/cells.ts';
import { runsOf } from '../core/cells/runs.ts';
import type { Box } from '../core/geometry/box.ts';

/** A cell that is not dead, placed from an origin near enough for plain numbers. */
export interface ShapeCell {
  readonly x: number;
  readonly y: number;
  readonly state: State;
}

/** A few cells in reading order: cheaper than a quadtree to step, compare and take apart. */
export type Shape = readonly ShapeCell[];

/** The first and last column and row of something. */
export interface ShapeBounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function inReadingOrder<S extends ShapeCell>(cells: S[]): S[] {
  return cells.sort((a, b) => a.y - b.y || a.x - b.x);
}

export function shapeOf(cells: Cells, origin: Point): Shape {
  const shape: ShapeCell[] = [];
  for (const { x, y, length, state } of runsOf(cells, origin)) {
    for (let along = 0; along < length; along++) shape.push({ x: x + along, y, state });
  }
  return shape;
}

export function cellsOfShape(shape: Shape, origin?: Point): Cells {
  const builder = new CellsBuilder();
  for (const { x, y, state } of shape) builder.set(x, y, state);
  return builder.build(origin);
}

export function boundsOfShape(cells: readonly ShapeCell[]): ShapeBounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function boxAround(cells: readonly ShapeCell[], origin: Point): Box {
  const { left, top, right, bottom } = boundsOfShape(cells);
  const [width, height] = [BigInt(right - left + 1), BigInt(bottom - top + 1)];
  return { x: origin.x + BigInt(left), y: origin.y + BigInt(top), width, height };
}

export function moveShape(shape: Shape, dx: number, dy: number): Shape {
  return shape.map(({ x, y, state }) => ({ x: x + dx, y: y + dy, state }));
}

/** The same shape, with the top left of its box at 0,0. */
export function movedToOrigin(shape: Shape): Shape {
  const { left, top } = boundsOfShape(shape);
  return moveShape(shape, -left, -top);
}

/** Whether `b` is `a`, moved by dx,dy. */
export function sameShape(a: Shape, b: Shape, dx = 0, dy = 0): boolean {
  const matches = ({ x, y, state }: ShapeCell, index: number): boolean => {
    const other = b[index]!;
    return other.x === x + dx && other.y === y + dy && other.state === state;
  };
  return a.length === b.length && a.every(matches);
}

/** Equal for equal shapes, wherever they lie. */
export function formatShape(shape: Shape): string {
  const first = shape[0]!;
  return shape.map(({ x, y, state }) => `${x - first.x},${y - first.y},${state}`).join(' ');
}

/** Finds a shape's cell by its place. For shapes within 2^15 cells of 0,0. */
export function lookUpIn(shape: Shape): (x: number, y: number) => ShapeCell | undefined {
  const keyOf = (x: number, y: number): number => y * 2 ** 16 + x;
  const cells = new Map(shape.map((cell) => [keyOf(cell.x, cell.y), cell]));
  return (x, y) => cells.get(keyOf(x, y));
}

export function within(
  { left, top, right, bottom }: ShapeBounds,
  { x, y }: ShapeCell,
  margin = 0,
): boolean {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}
