import { max, min } from '../bigints.ts';
import type { Point } from '../cells/cell.ts';

/** A rectangle of cells, placed by its top-left one. */
export interface Box extends Point {
  readonly width: bigint;
  readonly height: bigint;
}

export const EMPTY_BOX: Box = { x: 0n, y: 0n, width: 0n, height: 0n };

export function isEmptyBox(box: Box): boolean {
  return box.width <= 0n || box.height <= 0n;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function encloses(outer: Box, inner: Box): boolean {
  const last = { x: inner.x + inner.width - 1n, y: inner.y + inner.height - 1n };
  return isEmptyBox(inner) || (contains(outer, inner) && contains(outer, last));
}

/** Whether a box lies in an area that is measured from `origin`. */
export function isWithin(area: Box, origin: Point, box: Box): boolean {
  return encloses(area, moveBox(box, -origin.x, -origin.y));
}

/** The square that reaches so far from 0,0. */
export function around(reach: bigint): Box {
  return widened(EMPTY_BOX, reach);
}

export function intersection(a: Box, b: Box): Box {
  const x = max(a.x, b.x);
  const y = max(a.y, b.y);
  const width = min(a.x + a.width, b.x + b.width) - x;
  const height = min(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : EMPTY_BOX;
}

/** The smallest box around both. */
export function union(a: Box, b: Box): Box {
  if (isEmptyBox(a)) return b;
  if (isEmptyBox(b)) return a;
  const x = min(a.x, b.x);
  const y = min(a.y, b.y);
  const width = max(a.x + a.width, b.x + b.width) - x;
  const height = max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

export function moveBox(box: Box, dx: bigint, dy: bigint): Box {
  return isEmptyBox(box) ? EMPTY_BOX : { ...box, x: box.x + dx, y: box.y + dy };
}

/** The box with a margin on every side. */
export function widened({ x, y, width, height }: Box, by: bigint): Box {
  return { x: x - by, y: y - by, width: width + 2n * by, height: height + 2n * by };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2n, y: y + height / 2n };
}

/** As much of a box as is no longer than `side` either way. */
export function middlePart({ x, y, width, height }: Box, side: bigint): Box {
  const [extraX, extraY] = [width > side ? width - side : 0n, height > side ? height - side : 0n];
  return { x: x + extraX / 2n, y: y + extraY / 2n, width: width - extraX, height: height - extraY };
}

/** The box with these two cells in opposite corners. */
export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [min(a.x, b.x), min(a.y, b.y)];
  return { x, y, width: max(a.x, b.x) - x + 1n, height: max(a.y, b.y) - y + 1n };
}
