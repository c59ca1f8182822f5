import { max } from '../../core/bigints.ts';
import { isEmptyBox, widened, type Box } from '../../core/geometry/box.ts';
import { boardBox, type Topology } from '../../core/geometry/topology.ts';
import type { SampleRegion } from '../../engines/engine.ts';

/** Which cells a picture shows, and how large. */
export interface Layout extends SampleRegion {
  /** The pixels along the side of a sample. */
  readonly pitch: number;
  readonly width: number;
  readonly height: number;
}

/** In pixels: where cells get a grid and become beads, and the most that they grow. */
export const BEADS_FROM = 8;
const LARGEST_CELL = 48;

/** All of a bounded board; otherwise the cells, with some air around them. */
export function boxToShow(bounds: Box, topology: Topology): Box {
  const box = isEmptyBox(bounds) ? { ...bounds, width: 1n, height: 1n } : bounds;
  return boardBox(topology, widened(box, 2n + max(box.width, box.height) / 32n));
}

/** Fits a box within `size` pixels a side, with a whole number of them to each sample. */
export function layOut({ x, y, width, height }: Box, size: number): Layout {
  // An engine's samples may start up to one earlier than asked, so from afar one more is needed.
  const count = (cells: bigint, level: number): number =>
    Number(((cells - 1n) >> BigInt(level)) + (level === 0 ? 1n : 2n));
  let level = 0;
  while (count(max(width, height), level) > size) level++;

  const [columns, rows] = [count(width, level), count(height, level)];
  const pitch = Math.min(Math.floor(size / Math.max(columns, rows)), LARGEST_CELL);
  return { x, y, level, columns, rows, pitch, width: columns * pitch, height: rows * pitch };
}
