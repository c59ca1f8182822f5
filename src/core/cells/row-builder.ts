// Collects live cells that come row by row from the top, east and south of 0,0, straight into the
// words of a packed tree. Only the last row of blocks can change, so a block is found by its column
// alone, where a `CellsBuilder` needs a hash table.
//
// The blocks come first in the words. Then each level of the tree is written in the same way, row
// by row, from the level below, until one has a single square.

import type { Size } from '../geometry/size.ts';
import { MAX_BLOCKS } from '../limits.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, columnMask } from './block.ts';
import { checkRun, tooManyBlocks } from './cells-builder.ts';
import { NO_CELLS, type Cells } from './cells.ts';
import { QUARTERS } from './packed-cells.ts';
import { lengthOf } from './packed-tree.ts';
import { sideOf } from './quadtree.ts';
import { TreeWriter } from './tree-writer.ts';

/** How many numbers `setRuns` takes for each run. */
export const RUN_FIELDS = 3;

/** For the loop over runs: an import or an export would be looked up at every use. */
const [LEVEL, SIZE, FIELDS] = [BLOCK_LEVEL, BLOCK_SIZE, RUN_FIELDS];

const ONE_PLANE = 1;
const BLOCK_WORDS = lengthOf(ONE_PLANE);
const QUARTERS_WORDS = lengthOf(QUARTERS);
/** A block's share of the tree, with some to spare. */
const TREE_WORDS = 3;

/** So many columns of squares are found in an array. Those further east take the slower way. */
const NEAR_COLUMNS = { least: 2 ** 12, most: 2 ** 20 };

/** Squares of one size that lie side by side. They are numbered from `first` on, as they came. */
interface Row {
  readonly row: number;
  readonly first: number;
  /** Where the first one's words start, after its tag. */
  readonly start: number;
  readonly columns: number[];
  /** Its squares by column. Rows share these, so one before `first` is left from an earlier row. */
  readonly near: Int32Array;
  readonly far: Map<number, number>;
}

export class RowBuilder {
  private readonly writer: TreeWriter;
  /** Of the level that is being written. */
  private readonly rows: Row[] = [];
  private readonly near: Int32Array;
  private readonly far = new Map<number, number>();

  /** The size, in cells, is only a hint. */
  constructor({ width, height }: Size = { width: 0, height: 0 }) {
    const columns = Math.ceil(width / BLOCK_SIZE);
    const blocks = Math.min(columns * Math.ceil(height / BLOCK_SIZE), MAX_BLOCKS);
    this.writer = new TreeWriter(blocks * (BLOCK_WORDS + TREE_WORDS));
    this.near = new Int32Array(Math.min(Math.max(columns, NEAR_COLUMNS.least), NEAR_COLUMNS.most));
  }

  /** Brings `length` cells from x,y rightward to life. */
  setRun(x: number, y: number, length: number): void {
    checkRun(x, y, length);
    const { writer } = this;
    const row = this.rowAt(Math.floor(y / BLOCK_SIZE));
    const end = x + length;
    for (let column = Math.floor(x / BLOCK_SIZE); column * BLOCK_SIZE < end; column++) {
      const block = squareAt(row, column);
      if (block > MAX_BLOCKS) throw tooManyBlocks();
      this.appendNewSquares(row, ONE_PLANE);
      const left = column * BLOCK_SIZE;
      const mask = columnMask(Math.max(x - left, 0), Math.min(end - left, BLOCK_SIZE));
      writer.words[writer.starts[block]! + (y & (BLOCK_SIZE - 1))]! |= mask;
    }
  }

  /** @param runs has the x, the y and the length of each. */
  setRuns(runs: Int32Array): void {
    const { writer } = this;
    for (let run = 0; run < runs.length;) {
      this.setRun(runs[run]!, runs[run + 1]!, runs[run + 2]!);
      const row = this.rows.at(-1)!;
      const mostBlocks = Math.min(Math.floor(writer.reserved / BLOCK_WORDS), MAX_BLOCKS);
      run = setNearRuns(runs, run + RUN_FIELDS, row, writer.words, mostBlocks);
      this.appendNewSquares(row, ONE_PLANE);
    }
  }

  build(): Cells {
    const { writer, rows } = this;
    const blocks = writer.count;
    if (blocks === 0) return NO_CELLS;
    let level = BLOCK_LEVEL;
    for (; rows[0]!.first < writer.count; level++) {
      for (const parts of rows.splice(0)) {
        const parents = this.rowAt(Math.floor(parts.row / 2));
        writer.reserve(parts.columns.length * QUARTERS_WORDS);
        setParts(parts, parents, writer.words);
        this.appendNewSquares(parents, QUARTERS);
      }
    }
    const { row, columns } = rows[0]!;
    const corner = { x: BigInt(columns[0]!) * sideOf(level), y: BigInt(row) * sideOf(level) };
    return writer.finishTree(level, blocks).at(corner);
  }

  /** The last row, or a new one below it. */
  private rowAt(row: number): Row {
    const { rows, writer, near, far } = this;
    if (row !== rows.at(-1)?.row) {
      rows.push({ row, first: writer.count + 1, start: writer.length + 1, columns: [], near, far });
    }
    return rows.at(-1)!;
  }

  private appendNewSquares({ first, columns }: Row, tag: number): void {
    this.writer.append(tag, first + columns.length - 1 - this.writer.count);
  }
}

// The loops over runs and squares follow. They stand apart from the builder and fill words that it
// has reserved, so that they are small enough to be compiled within a few rows.

/** The number of a square of the last row. A new one takes the next. */
function squareAt({ first, columns, near, far }: Row, column: number): number {
  const isNear = column < near.length;
  const known = isNear ? near[column]! : (far.get(column) ?? 0);
  if (known >= first) return known;
  const square = first + columns.push(column) - 1;
  if (isNear) near[column] = square;
  else far.set(column, square);
  return square;
}

function setParts({ row, first, columns }: Row, parents: Row, words: Uint32Array): void {
  for (let index = 0; index < columns.length; index++) {
    const column = columns[index]!;
    const parent = squareAt(parents, Math.floor(column / 2));
    const start = parents.start + (parent - parents.first) * QUARTERS_WORDS;
    words[start + (column & 1) + 2 * (row & 1)] = first + index;
  }
}

/**
 * Does the work of `setRun` for the runs from `run` on, while they lie in the near columns of the
 * last row, and their blocks have room. Gives the one at which it stopped.
 */
// prettier-ignore
function setNearRuns(
  runs: Int32Array, run: number, { row, first, columns, near }: Row, words: Uint32Array, mostBlocks: number,
): number {
  // It goes a block at a time, with `done` cells of the run behind it.
  for (let done = 0; run < runs.length; ) {
    const x = (runs[run]! + done) | 0;
    const y = runs[run + 1]!;
    const length = (runs[run + 2]! - done) | 0;
    const column = x >> LEVEL;
    if (y >> LEVEL !== row || column >= near.length) break;
    let block = near[column]!;
    if (block < first) {
      block = (first + columns.length) | 0;
      if (block > mostBlocks) break;
      near[column] = block;
      columns.push(column);
    }
    // The blocks are the first squares, and each ends with its rows.
    const at = (Math.imul(block, BLOCK_WORDS) - SIZE + (y & (SIZE - 1))) | 0;
    const room = SIZE - (x & (SIZE - 1));
    if (length <= room) {
      words[at]! |= (-1 >>> (SIZE - length)) << x;
      done = 0;
      run += FIELDS;
    } else {
      words[at]! |= -1 << x;
      done += room;
    }
  }
  return run;
}
