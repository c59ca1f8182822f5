import { LimitError } from '../errors.ts';
import { MAX_BLOCKS, MAX_OFFSET } from '../limits.ts';
import { grouped } from '../phrases.ts';
import { allAtOnce } from '../sliced.ts';
import { BLOCK_SIZE, columnMask, isEmptyBlock, planeBits, planesFor, type Block } from './block.ts';
import { ALIVE, DEAD, type Cell, type Point, type State } from './cell.ts';
import { NO_CELLS, type Cells } from './cells.ts';
import { TreeWriter, type Placement } from './tree-writer.ts';

/** Collects cells in any order, at a cost that follows the blocks they occupy. It builds once. */
export class CellsBuilder {
  private readonly writer = new TreeWriter();
  private readonly placed: Placement = { columns: [], rows: [], squares: [] };
  /** A hash table of chains. Each link is 1 more than an index of `placed`, and 0 ends a chain. */
  private heads = new Int32Array(16);
  private readonly links: number[] = [];
  /** Some of the writer's blocks may be empty, or have been replaced. */
  private untidy = false;

  /** Sets `length` cells from x,y rightward; what was there is replaced. */
  setRun(x: number, y: number, length: number, state: State = ALIVE): void {
    checkRun(x, y, length);
    this.untidy ||= state === DEAD || length <= 0;
    const planes = planesFor(state + 1);
    const row = Math.floor(y / BLOCK_SIZE);
    const end = x + length;
    for (let column = Math.floor(x / BLOCK_SIZE); column * BLOCK_SIZE < end; column++) {
      const left = column * BLOCK_SIZE;
      const mask = columnMask(Math.max(x - left, 0), Math.min(end - left, BLOCK_SIZE));
      const start = this.blockAt(column, row, planes);
      const { words } = this.writer;
      let at = start + y - row * BLOCK_SIZE;
      for (let plane = 0; plane < words[start - 1]!; plane++, at += BLOCK_SIZE) {
        words[at] = (planeBits(state) >> plane) & 1 ? words[at]! | mask : words[at]! & ~mask;
      }
    }
  }

  set(x: number, y: number, state: State = ALIVE): void {
    this.setRun(x, y, 1, state);
  }

  /** @param origin where the builder's 0,0 lies on the board. */
  build(origin: Point = { x: 0n, y: 0n }): Cells {
    if (!this.untidy) return allAtOnce(this.writer.gather(this.placed, origin));
    const writer = new TreeWriter(this.writer.words.length);
    const kept: Placement = { columns: [], rows: [], squares: [] };
    this.placed.squares.forEach((square, index) => {
      const block = this.rowsOf(square);
      if (isEmptyBlock(block)) return;
      kept.columns.push(this.placed.columns[index]!);
      kept.rows.push(this.placed.rows[index]!);
      kept.squares.push(writer.add(block));
    });
    return allAtOnce(writer.gather(kept, origin));
  }

  /** Where the rows of a block with at least so many planes start, in the writer's words. */
  private blockAt(column: number, row: number, planes: number): number {
    const { columns, rows, squares } = this.placed;
    let index = this.heads[hashOf(column, row) & (this.heads.length - 1)]! - 1;
    while (index >= 0 && (columns[index] !== column || rows[index] !== row)) {
      index = this.links[index]! - 1;
    }
    if (index < 0) index = this.addBlock(column, row, planes);
    else if (planes > 1) this.deepen(index, planes);
    return this.writer.starts[squares[index]!]!;
  }

  private addBlock(column: number, row: number, planes: number): number {
    const { columns, rows, squares } = this.placed;
    const last = squares.length;
    if (last >= MAX_BLOCKS) throw tooManyBlocks();
    columns.push(column);
    rows.push(row);
    squares.push(this.writer.append(planes));

    const isFull = last === this.heads.length;
    if (isFull) this.heads = new Int32Array(4 * last);
    for (let index = isFull ? 0 : last; index <= last; index++) {
      const slot = hashOf(columns[index]!, rows[index]!) & (this.heads.length - 1);
      this.links[index] = this.heads[slot]!;
      this.heads[slot] = index + 1;
    }
    return last;
  }

  private deepen(index: number, planes: number): void {
    const { writer, placed } = this;
    const before = placed.squares[index]!;
    if (writer.words[writer.starts[before]! - 1]! >= planes) return;
    placed.squares[index] = writer.append(planes);
    this.rowsOf(placed.squares[index]).set(this.rowsOf(before));
    this.untidy = true;
  }

  private rowsOf(square: number): Block {
    const { words, starts } = this.writer;
    const start = starts[square]!;
    return words.subarray(start, start + words[start - 1]! * BLOCK_SIZE);
  }
}

/** Readers go along rows, so neighbours in a row get neighbouring slots. */
function hashOf(column: number, row: number): number {
  const down = Math.imul(row ^ Math.imul(row * 2 ** -32, 0x85ebca6b), 0x9e3779b1);
  const mixed = Math.imul(
    down ^ (column >> 8) ^ Math.imul(column * 2 ** -32, 0xc2b2ae35),
    0x7feb352d,
  );
  return ((mixed >>> 10) + (column & 0xff)) | 0;
}

export function checkRun(x: number, y: number, length: number): void {
  if (Math.max(Math.abs(x), Math.abs(x + length), Math.abs(y)) > MAX_OFFSET) {
    throw new LimitError('the cells lie more than 2^50 apart');
  }
  if (length > MAX_BLOCKS * BLOCK_SIZE) throw tooManyBlocks();
}

export function tooManyBlocks(): LimitError {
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
