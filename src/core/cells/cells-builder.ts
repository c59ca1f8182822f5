import { LimitError } from '../errors.ts';
import { MAX_BLOCKS, MAX_OFFSET } from '../limits.ts';
import { grouped } from '../phrases.ts';
import { BlockPool } from './block-pool.ts';
import {
  BLOCK_LEVEL,
  BLOCK_SIZE,
  columnMask,
  isEmptyBlock,
  planesFor,
  setInBlock,
  type Block,
} from './block.ts';
import { ALIVE, type Cell, type Point, type State } from './cell.ts';
import { cellsOfBlocks, NO_CELLS, type Cells } from './cells.ts';
import type { PlacedBlock } from './quadtree.ts';

/** Collects cells in any order, at a cost that follows the blocks they occupy. */
export class CellsBuilder {
  /** The blocks by row, then by column. */
  private readonly bands = new Map<number, Map<number, Block>>();
  private blockCount = 0;
  // Readers go along rows, so a run nearly always falls in the same band as the one before.
  private recentRow = NaN;
  private recentBand = new Map<number, Block>();
  private readonly pool = new BlockPool();

  /** Sets `length` cells from x,y rightward; what was there is replaced. */
  setRun(x: number, y: number, length: number, state: State = ALIVE): void {
    if (Math.max(Math.abs(x), Math.abs(x + length), Math.abs(y)) > MAX_OFFSET) {
      throw new LimitError('the cells lie more than 2^50 apart');
    }
    if (length > MAX_BLOCKS * BLOCK_SIZE) throw tooManyBlocks();

    const planes = planesFor(state + 1);
    const row = Math.floor(y / BLOCK_SIZE);
    const end = x + length;
    for (let column = Math.floor(x / BLOCK_SIZE); column * BLOCK_SIZE < end; column++) {
      const left = column * BLOCK_SIZE;
      const mask = columnMask(Math.max(x - left, 0), Math.min(end - left, BLOCK_SIZE));
      setInBlock(this.blockAt(column, row, planes), mask, y - row * BLOCK_SIZE, state);
    }
  }

  set(x: number, y: number, state: State = ALIVE): void {
    this.setRun(x, y, 1, state);
  }

  /**
   * Brings dead cells of row `y` to life, up to 32 at once: bit i is the cell at 32 × `column` + i.
   * Both numbers must be 32-bit integers.
   */
  addLive(column: number, y: number, bits: number): void {
    this.blockAt(column, y >> BLOCK_LEVEL, 1)[y & (BLOCK_SIZE - 1)]! |= bits;
  }

  /** @param origin where the builder's 0,0 lies on the board. */
  build(origin: Point = { x: 0n, y: 0n }): Cells {
    const placed: PlacedBlock[] = [];
    for (const [row, blocks] of this.bands) {
      blocks.forEach((block, column) => {
        if (!isEmptyBlock(block)) placed.push({ column, row, block });
      });
    }
    this.bands.clear();
    this.blockCount = 0;
    this.recentRow = NaN;
    return cellsOfBlocks(placed, origin);
  }

  private blockAt(column: number, row: number, planes: number): Block {
    if (row !== this.recentRow) {
      if (!this.bands.has(row)) this.bands.set(row, new Map<number, Block>());
      this.recentBand = this.bands.get(row)!;
      this.recentRow = row;
    }
    const found = this.recentBand.get(column);
    if (found && found.length >= planes * BLOCK_SIZE) return found;
    if (!found && ++this.blockCount > MAX_BLOCKS) throw tooManyBlocks();

    const block = this.pool.take(planes);
    if (found) block.set(found);
    this.recentBand.set(column, block);
    return block;
  }
}

function tooManyBlocks(): LimitError {
  const limit = grouped(MAX_BLOCKS);
  return new LimitError(`the cells occupy more than the limit of ${limit} blocks of 32×32`);
}

/** Where two cells share a place, the later one counts. */
export function cellsOf(cells: Iterable<Cell>): Cells {
  const builder = new CellsBuilder();
  let origin: Point | undefined;
  for (const cell of cells) {
    origin ??= cell;
    builder.set(Number(cell.x - origin.x), Number(cell.y - origin.y), cell.state);
  }
  return origin ? builder.build(origin) : NO_CELLS;
}
