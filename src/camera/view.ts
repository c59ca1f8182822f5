import type { Point } from '../core/cells/cell.ts';
import { isEmptyBox, middleOf, type Box } from '../core/geometry/box.ts';
import { cellOfPlace, overhangOf, toPlane, type Lattice } from '../core/geometry/lattice.ts';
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
 * Where cells appear. The lattice takes a place in cells, counted from `origin`, to a plane, and the
 * matrix takes that to pixels. On screen those count from the middle of the board, so a resize keeps
 * the middle where it is. The origin stays near the middle, which keeps doubles exact however far out
 * the view has gone.
 */
export interface View {
  readonly origin: Point;
  readonly matrix: Matrix;
  /** Square, if absent. */
  readonly lattice?: Lattice;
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

/** In cells, counted from the view's origin. */
export function placeAt(view: View, pixel: Vector): Vector {
  return transform(inverse(matrixFrom(view.origin, view)), pixel);
}

export function cellAt(view: View, pixel: Vector): Point {
  const [x, y] = cellOfPlace(placeAt(view, pixel), view.lattice);
  return { x: view.origin.x + BigInt(x), y: view.origin.y + BigInt(y) };
}

/** The same view, counted from another origin. */
export function viewFrom(origin: Point, view: View): View {
  const offset: Vector = [Number(origin.x - view.origin.x), Number(origin.y - view.origin.y)];
  const shift = translation(transform(toPlane(view.lattice), offset));
  return { ...view, origin, matrix: product(view.matrix, shift) };
}

/** Takes places that count from `origin` to pixels. On a hexagonal lattice it shears. */
export function matrixFrom(origin: Point, view: View): Matrix {
  return product(viewFrom(origin, view).matrix, toPlane(view.lattice));
}

/** The view at the same zoom and turn that has a place, counted from its origin, at `pixel`. */
export function aimed(view: View, place: Vector, pixel: Vector): View {
  const from = transform(toPlane(view.lattice), place);
  return { ...view, matrix: similarity(scaleOf(view.matrix), angleOf(view.matrix), from, pixel) };
}

/** What is in the middle of the screen stays there. */
export function onLattice(view: View, lattice: Lattice): View {
  if ((view.lattice ?? 'square') === lattice) return view;
  return aimed({ ...view, lattice }, placeAt(view, [0, 0]), [0, 0]);
}

export function middleOfCell(view: View, cell: Point): Vector {
  return transform(matrixFrom(cell, view), [0.5, 0.5]);
}

/** The view after a move of the screen. */
export function moved(view: View, move: Matrix): View {
  return { ...view, matrix: product(move, view.matrix) };
}

export function recentred(view: View): View {
  return viewFrom(cellAt(view, [0, 0]), view);
}

/** Takes the pixels of `from` to those of `to`: `to × inverse(from)`. */
export function moveBetween(from: View, to: View): Matrix {
  return product(matrixFrom(from.origin, to), inverse(matrixFrom(from.origin, from)));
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
  const corners = [-0.5, 0.5].flatMap((across) =>
    [-0.5, 0.5].map((down) => placeAt(view, [x + across * width, y + down * height])),
  );
  const overhang = overhangOf(view.lattice);
  const span = (axis: 0 | 1): [bigint, bigint] => {
    const places = corners.map((corner) => corner[axis]);
    const first = BigInt(Math.floor(Math.min(...places) - overhang));
    return [first, BigInt(Math.ceil(Math.max(...places) + overhang)) - first];
  };
  const [[left, columns], [top, rows]] = [span(0), span(1)];
  return { x: view.origin.x + left, y: view.origin.y + top, width: columns, height: rows };
}

/** Shows all of `box` in `area` at the given angle, with cells no larger than `largest`. */
export function fitted(
  box: Box,
  area: Area,
  angle: number,
  largest: number,
  lattice?: Lattice,
): View {
  if (isEmptyBox(box)) return { ...DEFAULT_VIEW, matrix: similarity(SCALES.blank, angle), lattice };
  const [width, height] = [Number(box.width), Number(box.height)];
  const turned = product(similarity(1, angle), toPlane(lattice));
  const extent = (axis: number): number =>
    width * Math.abs(turned[axis]!) + height * Math.abs(turned[axis + 2]!);
  const largestFit = Math.min(
    Math.max(area.width, 1) / extent(0),
    Math.max(area.height, 1) / extent(1),
    largest,
  );
  // Cells of whole pixels are all alike; small ones cannot spare the space.
  const scale = Math.max(largestFit >= 8 ? Math.floor(largestFit) : largestFit, SCALES.least);
  const origin = middleOf(box);
  const middle: Vector = [Number(box.width % 2n) / 2, Number(box.height % 2n) / 2];
  const from = transform(toPlane(lattice), middle);
  return { origin, matrix: similarity(scale, angle, from, area.middle), lattice };
}
