import { BLOCK_SIZE, isEmptyBlock, occupiedRow, type Block } from '../../core/cells/block.ts';
import type { Edges } from '../../core/cells/crop.ts';
import type { Box } from '../../core/geometry/box.ts';
import { placesWithin, type BlockGrid, type BlockPlace } from '../block-grid.ts';
import { overlapOf, squareAt, type Area } from './area.ts';
import type { Exports } from './exports.ts';
import type { Schedule } from './schedule.ts';
import type { TileStore } from './tile-store.ts';

/** The tiles at the present parity, a block at a time. */
export class Grid implements BlockGrid {
  /** Not the kernel's own, which is emptied when its memory grows. */
  private readonly block: Block;

  constructor(
    private readonly kernel: Exports,
    private readonly tiles: TileStore,
    private readonly schedule: Schedule,
    private readonly planes: number,
    readonly extent: Box,
    private readonly parityNow: () => number,
  ) {
    this.block = new Uint32Array(planes * BLOCK_SIZE);
  }

  *placesIn([left, top, right, bottom]: Edges): Generator<BlockPlace> {
    for (const tile of this.tiles.all) {
      const square = squareAt(
        tile.left / BLOCK_SIZE,
        tile.top / BLOCK_SIZE,
        this.tiles.side / BLOCK_SIZE,
      );
      const part = overlapOf(square, { left, top, right, bottom });
      if (part) yield* placesWithin([part.left, part.top, part.right, part.bottom]);
    }
  }

  read(column: number, row: number): Block {
    const { kernel, tiles, block } = this;
    block.fill(0);
    tiles.visit(areaOf(column, row), (tile, { left, top }) => {
      const address = tiles.addressOf(tile, this.parityNow(), left, top);
      if (!kernel.packBlock(address, this.planes)) return;
      block.set(new Uint32Array(tiles.bytes.buffer, kernel.BLOCK.value, block.length));
    });
    return block;
  }

  write(column: number, row: number, block: Block): void {
    const { tiles } = this;
    const [area, parity] = [areaOf(column, row), this.parityNow()];
    tiles[isEmptyBlock(block) ? 'visit' : 'cover'](area, (tile) => {
      const cells = new DataView(
        tiles.bytes.buffer,
        tiles.addressOf(tile, parity, area.left, area.top),
      );
      for (let y = 0; y < BLOCK_SIZE; y++) writeRow(block, y, cells, y * tiles.side);
      this.schedule.noteWritten(tile, area, parity);
    });
  }
}

function areaOf(column: number, row: number): Area {
  return squareAt(column * BLOCK_SIZE, row * BLOCK_SIZE, BLOCK_SIZE);
}

/** Four cells at a time. One that is not dead is in the state of its age, and one more. */
function writeRow(block: Block, y: number, cells: DataView, start: number): void {
  const occupied = occupiedRow(block, y);
  for (let x = 0; x < BLOCK_SIZE; x += 4) {
    let states = asBytes(occupied >>> x);
    for (let row = y + BLOCK_SIZE, bit = 0; row < block.length; row += BLOCK_SIZE, bit++) {
      states += asBytes(block[row]! >>> x) << bit;
    }
    cells.setInt32(start + x, states, true);
  }
}

/** Each of the four lowest bits, in a byte of its own. */
function asBytes(bits: number): number {
  return ((bits & 0xf) * 0x204081) & 0x01010101;
}
