import { scaleOf, transform, type Vector } from '../../../../camera/matrix.ts';
import { cellAt, matrixFrom, type View } from '../../../../camera/view.ts';
import type { Point } from '../../../../core/cells/cell.ts';
import { contains, type Box } from '../../../../core/geometry/box.ts';

/** In pixels: half the width of a fingertip. */
const REACH = 24;

/** Whether a finger is on a box, which counts as at least a fingertip wide. */
export function isOn(view: View, { x, y, width, height }: Box, finger: Vector): boolean {
  const fingertip = BigInt(Math.floor((2 * REACH) / scaleOf(view.matrix)));
  const slack = (side: bigint): bigint => (side < fingertip ? (fingertip - side + 1n) / 2n : 0n);
  const [dx, dy] = [slack(width), slack(height)];
  const target = { x: x - dx, y: y - dy, width: width + 2n * dx, height: height + 2n * dy };
  return contains(target, cellAt(view, finger));
}

export interface Corner {
  /** On screen. */
  readonly at: Vector;
  /** The cell of the box that lies in it. */
  readonly cell: Point;
}

/** Clockwise from the top left, so that each is opposite the one two further on. */
export function cornersOf(view: View, { x, y, width, height }: Box): Corner[] {
  const corner = (right: bigint, down: bigint): Corner => {
    const point = { x: x + right * width, y: y + down * height };
    const at = transform(matrixFrom(point, view), [0, 0]);
    return { at, cell: { x: point.x - right, y: point.y - down } };
  };
  return [corner(0n, 0n), corner(1n, 0n), corner(1n, 1n), corner(0n, 1n)];
}

/** The corner that a finger has hold of, and the one across from it. A box's middle stays free. */
export function cornerUnder(view: View, box: Box, [x, y]: Vector): [Corner, Corner] | undefined {
  const corners = cornersOf(view, box);
  const distances = corners.map(({ at }) => Math.hypot(at[0] - x, at[1] - y));
  const nearest = distances.indexOf(Math.min(...distances));
  const across = (nearest + 2) % 4;
  const held = distances[nearest]! <= Math.min(REACH, distances[across]! / 3);
  return held ? [corners[nearest]!, corners[across]!] : undefined;
}
