// How a board's edges are joined, as the engines want it: the cells just outside the board, in a few
// straight runs, each with the straight run of the board's own cells that it shows.

import type { Point } from '../cells/cell.ts';
import type { Box } from './box.ts';
import { ontoBoard, type Topology } from './topology.ts';

export interface Seam {
  /** On the board; one cell wide or high. */
  readonly cells: Box;
  /** Where its top left cell shows outside the board, and the step to where each next one does. */
  readonly image: Point;
  readonly step: Point;
}

const RIGHT: Point = { x: 1n, y: 0n };
const DOWN: Point = { x: 0n, y: 1n };

/** @param board is the topology's `boardBox`. */
export function seamsOf(topology: Topology, { x, y, width, height }: Box): Seam[] {
  const [left, right, top, bottom] = [x - 1n, x + width, y - 1n, y + height];
  const rows = topology.height ? [top, bottom] : [];
  const columns = topology.width ? [left, right] : [];
  return [
    ...rows.flatMap((row) => seamsAlong(topology, { x, y: row }, RIGHT, width)),
    ...columns.flatMap((column) => seamsAlong(topology, { x: column, y }, DOWN, height)),
    ...rows.flatMap((y) => columns.flatMap((x) => seamsAlong(topology, { x, y }, RIGHT, 1n))),
  ];
}

function seamsAlong(topology: Topology, start: Point, step: Point, length: bigint): Seam[] {
  const shown = (at: bigint): Point => ontoBoard(topology, along(start, step, at))!;
  const first = shown(0n);
  if (!length || !first) return [];
  const way = along(shown(1n), first, -1n);

  // A shift breaks the run once, and no cell after the break is where the run would lead.
  let [count, tooMany] = [1n, way.x ** 2n + way.y ** 2n === 1n ? length + 1n : 2n];
  while (count + 1n < tooMany) {
    const middle = (count + tooMany) / 2n;
    const [actual, expected] = [shown(middle - 1n), along(first, way, middle - 1n)];
    if (actual.x === expected.x && actual.y === expected.y) count = middle;
    else tooMany = middle;
  }

  const sign = way.x + way.y < 0n ? -1n : 1n;
  const topLeft = sign < 0n ? count - 1n : 0n;
  const seam: Seam = {
    cells: { ...shown(topLeft), width: way.x ? count : 1n, height: way.x ? 1n : count },
    image: along(start, step, topLeft),
    step: { x: sign * step.x, y: sign * step.y },
  };
  return [seam, ...seamsAlong(topology, along(start, step, count), step, length - count)];
}

function along(start: Point, step: Point, steps: bigint): Point {
  return { x: start.x + steps * step.x, y: start.y + steps * step.y };
}
