import { BLOCK_SIZE, setInBlock, type Block } from '../../core/cells/block.ts';
import type { State } from '../../core/cells/cell.ts';
import type { Edges } from '../../core/cells/crop.ts';
import type { Box } from '../../core/geometry/box.ts';
import { placesWithin, type BlockGrid, type BlockPlace } from '../block-grid.ts';
import type { SharedBlock } from '../kernel.ts';
import type { TilesExports } from './exports.ts';

/** Looking a place up costs about so many times as much as passing a block. */
const LOOKUP_COST = 8;

/** A kernel's tiles, a block at a time. */
export class TilesGrid implements BlockGrid {
  /** Counts the blocks and the single cells that are written. */
  writes = 0;

  constructor(
    private readonly kernel: TilesExports,
    private readonly shared: SharedBlock,
    readonly extent: Box,
  ) {}

  /** Goes through the area, or else through the tiles, if that is quicker. */
  *placesIn(edges: Edges): Generator<BlockPlace> {
    const { kernel } = this;
    const [left, top, right, bottom] = edges;
    const mostBlocks = kernel.memory.buffer.byteLength / kernel.blockBytes();
    const places = (right - left) * (bottom - top);
    if (places * LOOKUP_COST < mostBlocks) return yield* placesWithin(edges);
    for (let cursor = kernel.nextBlock(0); cursor; cursor = kernel.nextBlock(cursor)) {
      const [column, row] = [kernel.blockX(), kernel.blockY()];
      if (column >= left && column < right && row >= top && row < bottom) yield [column, row];
    }
  }

  read(column: number, row: number): Block {
    this.kernel.readBlock(column, row);
    return this.shared.rows;
  }

  write(column: number, row: number, block: Block): void {
    this.writes++;
    this.shared.fillFrom(block);
    this.kernel.writeBlock(column * BLOCK_SIZE, row * BLOCK_SIZE, BLOCK_SIZE);
  }

  /** Its place counts in cells. */
  writeCell(x: number, y: number, state: State): void {
    this.writes++;
    setInBlock(this.shared.rows, 1, 0, state);
    this.kernel.writeBlock(x, y, 1);
  }
}
