import type { Point } from '../../core/cells/cell.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { SQUARES_A_SLICE } from '../../core/cells/quadtree.ts';
import { TreeWriter, type Placement } from '../../core/cells/tree-writer.ts';
import type { Sliced } from '../../core/sliced.ts';
import type { SharedBlock } from '../kernel.ts';
import type { TilesExports } from './exports.ts';

/** @param origin where the kernel's 0,0 lies on the board. */
export function* packTiles(
  kernel: TilesExports,
  shared: SharedBlock,
  origin: Point,
): Sliced<Cells> {
  // Tiles hold each cell twice, so the words take a little over half as many bytes at most.
  const writer = new TreeWriter(Math.ceil(kernel.memory.buffer.byteLength / 7));
  const placed: Placement = { columns: [], rows: [], squares: [] };
  for (let cursor = kernel.nextBlock(0); cursor; cursor = kernel.nextBlock(cursor)) {
    placed.columns.push(kernel.blockX());
    placed.rows.push(kernel.blockY());
    if (placed.squares.push(writer.add(shared.rows)) % SQUARES_A_SLICE === 0) yield;
  }
  return yield* writer.gather(placed, origin);
}
