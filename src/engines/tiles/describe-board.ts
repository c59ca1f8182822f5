import type { Box } from '../../core/geometry/box.ts';
import { seamsOf } from '../../core/geometry/seams.ts';
import { boardBox, type Topology } from '../../core/geometry/topology.ts';
import { imageOffsets } from '../../core/geometry/torus.ts';
import type { TilesExports } from './exports.ts';
import { ENDLESS } from './reach.ts';

/** Tells a new kernel where its board ends, and how the edges join. */
export function describeBoard(kernel: TilesExports, topology: Topology): void {
  const board = boardBox(topology, ENDLESS);
  kernel.setBoard(...numbersOf(board));
  if (topology.kind === 'torus' && kernel.addImage) {
    for (const offset of imageOffsets(topology).slice(1)) kernel.addImage(...offset);
    return;
  }
  for (const { cells, image, step } of seamsOf(topology, board)) {
    kernel.addSeam(...numbersOf(cells), ...[image.x, image.y, step.x, step.y].map(Number));
  }
}

function numbersOf({ x, y, width, height }: Box): [number, number, number, number] {
  return [Number(x), Number(y), Number(width), Number(height)];
}
