import { MAX_BLOCKS } from '../limits.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, columnMask } from './block.ts';
import { checkRun, tooManyBlocks } from './cells-builder.ts';
import { NO_CELLS, type Cells } from './cells.ts';
import { unpackCells } from './packed-tree.ts';
import { sideOf } from './quadtree.ts';
import { TreeWriter } from './tree-writer.ts';

/** A block of one plane, with its share of the tree. */
const WORDS_A_BLOCK = 36;

/** So many columns of blocks are found in an array. Those further east take the slower way. */
const NEAR_COLUMNS = 4096;

/** NW, NE, SW and SE. */
type Parts = [number, number, number, number];

/** One row of squares, by column, which wait for the two rows of their parts. */
interface ParentRow {
  readonly row: number;
  readonly parents: Map<number, Parts>;
}

function slotOf(column: number, row: number): number {
  return (column & 1) + 2 * (row & 1);
}

/**
 * Collects live cells that come row by row from the top, east and south of 0,0. Unlike a
 * `CellsBuilder` it keeps no list of its blocks: the tree is written as soon as the rows have passed.
 */
export class RowBuilder {
  private readonly writer: TreeWriter;
  /** The blocks' parents, then theirs, and so on. */
  private readonly levels: ParentRow[] = [];
  private blocks = 0;
  /** The row of blocks that is being filled. */
  private row = -1;
  /** Where its blocks start in the words. What is not past `rowStart` is left from earlier rows. */
  private readonly nearStarts = new Int32Array(NEAR_COLUMNS);
  private rowStart = 0;

  /** @param likelyMost how many blocks there may be, if that is known. */
  constructor(likelyMost = 0) {
    this.writer = new TreeWriter(Math.min(likelyMost, MAX_BLOCKS) * WORDS_A_BLOCK);
  }

  /** Brings `length` cells from x,y rightward to life. */
  setRun(x: number, y: number, length: number): void {
    checkRun(x, y, length);
    this.moveDownTo(y);
    const end = x + length;
    for (let column = Math.floor(x / BLOCK_SIZE); column * BLOCK_SIZE < end; column++) {
      const left = column * BLOCK_SIZE;
      const at = this.blockAt(column) + (y & (BLOCK_SIZE - 1));
      this.writer.words[at]! |= columnMask(Math.max(x - left, 0), Math.min(end - left, BLOCK_SIZE));
    }
  }

  /** Many runs of one row: `runs` has the x and the length of each. */
  setRuns(runs: Int32Array, y: number): void {
    this.moveDownTo(y);
    const { nearStarts, rowStart, writer } = this;
    const line = y & (BLOCK_SIZE - 1);
    for (let run = 0; ; run += 2) {
      run = setKnownRuns(runs, run, writer.words, nearStarts, rowStart, line);
      if (run === runs.length) return;
      this.setRun(runs[run]!, y, runs[run + 1]!);
    }
  }

  build(): Cells {
    if (this.blocks === 0) return NO_CELLS;
    const { levels } = this;
    let level = 0;
    while (level < levels.length - 1 || levels[level]!.parents.size > 1) this.write(level++);

    const [column, parts] = [...levels[level]!.parents][0]!;
    const isAlone = parts.filter(Boolean).length === 1;
    // A part that is alone was the last to be written, and so is the root already.
    if (!isAlone) this.writer.unshared(parts);
    const slot = isAlone ? parts.findIndex(Boolean) : 0;
    const side = sideOf(BLOCK_LEVEL + level);
    return unpackCells(this.writer.finish(), {
      x: BigInt(2 * column + (slot & 1)) * side,
      y: BigInt(2 * levels[level]!.row + (slot >> 1)) * side,
    });
  }

  private moveDownTo(y: number): void {
    const row = Math.floor(y / BLOCK_SIZE);
    if (row === this.row) return;
    this.row = row;
    this.rowStart = this.writer.length;
  }

  /** Where the rows of a block start, in the writer's words. */
  private blockAt(column: number): number {
    const isNear = column < NEAR_COLUMNS;
    if (isNear && this.nearStarts[column]! > this.rowStart) return this.nearStarts[column]!;
    const parts = this.partsAround(0, column, this.row);
    const square = (parts[slotOf(column, this.row)]! ||= this.addBlock());
    const start = this.writer.starts[square]!;
    if (isNear) this.nearStarts[column] = start;
    return start;
  }

  private addBlock(): number {
    if (this.blocks++ >= MAX_BLOCKS) throw tooManyBlocks();
    return this.writer.blank(1);
  }

  /** The parts among which a square belongs. Parents of an earlier row are complete by now. */
  private partsAround(level: number, partColumn: number, partRow: number): Parts {
    const column = Math.floor(partColumn / 2);
    const row = Math.floor(partRow / 2);
    if (this.levels[level]?.row !== row) {
      if (this.levels[level]) this.write(level);
      this.levels[level] = { row, parents: new Map() };
    }
    const { parents } = this.levels[level];
    let parts = parents.get(column);
    if (!parts) parents.set(column, (parts = [0, 0, 0, 0]));
    return parts;
  }

  private write(level: number): void {
    const { row, parents } = this.levels[level]!;
    parents.forEach((parts, column) => {
      const siblings = this.partsAround(level + 1, column, row);
      siblings[slotOf(column, row)] = this.writer.unshared(parts);
    });
  }
}

/**
 * Sets runs from `first` on, while each lies within a block that `starts` has, and gives where it
 * stopped. It is apart from the class so that it is compiled early, and stays so.
 */
// prettier-ignore
function setKnownRuns(
  runs: Int32Array, first: number, words: Uint32Array, starts: Int32Array, rowStart: number, line: number,
): number {
  let run = first;
  for (; run < runs.length; run += 2) {
    const column = runs[run]! >> BLOCK_LEVEL;
    const offset = runs[run]! & (BLOCK_SIZE - 1);
    const length = runs[run + 1]!;
    if (offset + length > BLOCK_SIZE || column >= NEAR_COLUMNS || starts[column]! <= rowStart) break;
    words[starts[column]! + line]! |= (-1 >>> (BLOCK_SIZE - length)) << offset;
  }
  return run;
}
