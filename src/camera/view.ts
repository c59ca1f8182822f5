import type { Point } from '../core/cells/cell.ts';
import { isEmptyBox, middleOf, type Box } from '../core/geometry/box.ts';
import type { Size } from '../core/geometry/size.ts';
import {
  angleOf,
  inverse,
  product,
  scaleOf,
  similarity,
  transform,
  translation,
  type Matrix,
  type Vector,
} from './matrix.ts';

/**
 * Where cells appear. The matrix takes a place in cells, counted from `origin`, to pixels; on
 * screen those count from the middle of the board, so a resize keeps the middle where it is. The
 * origin stays near the middle, which keeps doubles exact however far out the view has gone.
 */
export interface View {
  readonly origin: Point;
  readonly matrix: Matrix;
}

/** A rectangle of the screen. */
export interface Area extends Size {
  readonly middle: Vector;
}

/** In CSS pixels a cell. */
export const SCALES = { least: 2 ** -256, blank: 24, most: 160 };

export const DEFAULT_VIEW: View = { origin: { x: 0n, y: 0n }, matrix: similarity(SCALES.blank) };

/** The nearest to `factor` that keeps the view within its zoom limits. */
export function allowedZoom(view: View, factor: number): number {
  const scale = scaleOf(view.matrix);
  return Math.min(Math.max(factor, SCALES.least / scale), SCALES.most / scale);
}

export function cellAt({ origin, matrix }: View, pixel: Vector): Point {
  const [x, y] = transform(inverse(matrix), pixel);
  return { x: origin.x + BigInt(Math.floor(x)), y: origin.y + BigInt(Math.floor(y)) };
}

/** The same view's matrix, for places that count from another origin. */
export function matrixFrom(origin: Point, view: View): Matrix {
  const offset: Vector = [Number(origin.x - view.origin.x), Number(origin.y - view.origin.y)];
  return product(view.matrix, translation(offset));
}

export function middleOfCell(view: View, cell: Point): Vector {
  return transform(matrixFrom(cell, view), [0.5, 0.5]);
}

/** The view after a move of the screen. */
export function moved(view: View, move: Matrix): View {
  return { origin: view.origin, matrix: product(move, view.matrix) };
}

export function recentred(view: View): View {
  const origin = cellAt(view, [0, 0]);
  return { origin, matrix: matrixFrom(origin, view) };
}

/** Takes the pixels of `from` to those of `to`: `to × inverse(from)`. */
export function moveBetween(from: View, to: View): Matrix {
  return product(matrixFrom(from.origin, to), inverse(from.matrix));
}

/** Equal in zoom and turn, wherever they look. */
export function isAlike({ matrix: a }: View, { matrix: b }: View): boolean {
  return (
    Math.abs(scaleOf(a) / scaleOf(b) - 1) < 1e-6 &&
    Math.abs(Math.sin((angleOf(a) - angleOf(b)) / 2)) < 1e-6
  );
}

export function isSame(a: View, b: View): boolean {
  return isAlike(a, b) && shiftBetween(a, b) < 1e-6;
}

export function shiftBetween(from: View, to: View): number {
  const move = moveBetween(from, to);
  return Math.hypot(move[4], move[5]);
}

/** The box around every cell that shows in an area. */
export function boxIn(view: View, { middle: [x, y], width, height }: Area): Box {
  const toCells = inverse(view.matrix);
  const corners = [-0.5, 0.5].flatMap((across) =>
    [-0.5, 0.5].map((down) => transform(toCells, [x + across * width, y + down * height])),
  );
  const span = (axis: 0 | 1): [bigint, bigint] => {
    const places = corners.map((corner) => corner[axis]);
    const first = BigInt(Math.floor(Math.min(...places)));
    return [first, BigInt(Math.ceil(Math.max(...places))) - first];
  };
  const [[left, columns], [top, rows]] = [span(0), span(1)];
  return { x: view.origin.x + left, y: view.origin.y + top, width: columns, height: rows };
}

/** Shows all of `box` in `area` at the given angle, with cells no larger than `largest`. */
export function fitted(box: Box, area: Area, angle: number, largest: number): View {
  if (isEmptyBox(box)) return { ...DEFAULT_VIEW, matrix: similarity(SCALES.blank, angle) };
  const [width, height] = [Number(box.width), Number(box.height)];
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const largestFit = Math.min(
    Math.max(area.width, 1) / (width * cos + height * sin),
    Math.max(area.height, 1) / (width * sin + height * cos),
    largest,
  );
  // Cells of whole pixels are all alike; small ones cannot spare the space.
  const scale = Math.max(largestFit >= 8 ? Math.floor(largestFit) : largestFit, SCALES.least);
  const origin = middleOf(box);
  const middle: Vector = [Number(box.width % 2n) / 2, Number(box.height % 2n) / 2];
  return { origin, matrix: similarity(scale, angle, middle, area.middle) };
}
