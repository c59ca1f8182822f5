import { product, scaleOf, similarity, type Matrix } from '../../camera/matrix.ts';
import { matrixFrom } from '../../camera/view.ts';
import { max } from '../../core/bigints.ts';
import { isEmptyBox, widened, type Box } from '../../core/geometry/box.ts';
import { boardBox, type Topology } from '../../core/geometry/topology.ts';
import type { SampleRegion } from '../../engines/engine.ts';
import type { PictureOptions, TurnedArea } from './options.ts';

/** Which cells a picture shows, and how large. */
export interface Layout extends SampleRegion {
  /** The pixels along the side of a sample. */
  readonly pitch: number;
  readonly width: number;
  readonly height: number;
  /** In a picture that is not upright, takes samples to pixels. */
  readonly turn?: Matrix;
  /** Whether the samples are hexagonal cells, which `turn` then shears into place. */
  readonly hexagons?: boolean;
}

/** In pixels: where cells get a grid and become beads, and the most that they grow. */
export const BEADS_FROM = 8;
export const LARGEST_CELL = 48;

/** All of a bounded board; otherwise the cells, with some air around them. */
export function boxToShow(bounds: Box, topology: Topology): Box {
  const box = isEmptyBox(bounds) ? { ...bounds, width: 1n, height: 1n } : bounds;
  return boardBox(topology, widened(box, 2n + max(box.width, box.height) / 32n));
}

export function layOut(box: Box, { size, turned }: PictureOptions): Layout {
  return turned ? layOutTurned(box, size, turned) : layOutUpright(box, size);
}

/** Fits a box within `size` pixels a side, with a whole number of them to each sample. */
function layOutUpright({ x, y, width, height }: Box, size: number): Layout {
  let level = 0;
  while (samplesAlong(max(width, height), level) > size) level++;

  const [columns, rows] = [samplesAlong(width, level), samplesAlong(height, level)];
  const pitch = Math.min(Math.floor(size / Math.max(columns, rows)), LARGEST_CELL);
  return { x, y, level, columns, rows, pitch, width: columns * pitch, height: rows * pitch };
}

/** Fits an area within `size` pixels a side, with at least one of them to each sample. */
export function layOutTurned(box: Box, size: number, { view, area }: TurnedArea): Layout {
  const zoom = size / Math.max(area.width, area.height);
  const [width, height] = [Math.round(area.width * zoom), Math.round(area.height * zoom)];
  const toPixels = product(
    similarity(zoom, 0, area.middle, [width / 2, height / 2]),
    matrixFrom(box, view),
  );
  const level = Math.max(Math.ceil(-Math.log2(scaleOf(toPixels))), 0);
  const turn = product(toPixels, similarity(2 ** level));
  const [columns, rows] = [samplesAlong(box.width, level), samplesAlong(box.height, level)];
  const pitch = Math.floor(Math.max(scaleOf(turn), 1));
  const hexagons = view.lattice === 'hexagonal' && level === 0;
  return { x: box.x, y: box.y, level, columns, rows, pitch, width, height, turn, hexagons };
}

/** An engine's samples may start up to one earlier than asked, so from afar one more is needed. */
function samplesAlong(cells: bigint, level: number): number {
  return Number(((cells - 1n) >> BigInt(level)) + (level === 0 ? 1n : 2n));
}
