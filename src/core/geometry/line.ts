import type { Point } from '../cells/cell.ts';

/** The cells from just after `from` up to `to`, each touching the one before. */
export function lineAfter(from: Point, to: Point): Point[] {
  const [dx, dy] = [Number(to.x - from.x), Number(to.y - from.y)];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, index) => ({
    x: from.x + BigInt(Math.round((dx * (index + 1)) / length)),
    y: from.y + BigInt(Math.round((dy * (index + 1)) / length)),
  }));
}
