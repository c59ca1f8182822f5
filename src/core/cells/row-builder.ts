import { MAX_BLOCKS } from '../limits.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, columnMask } from './block.ts';
import { checkRun, tooManyBlocks } from './cells-builder.ts';
import { NO_CELLS, type Cells } from './cells.ts';
import { unpackCells } from './packed-tree.ts';
import { sideOf } from './quadtree.ts';
import { TreeWriter } from './tree-writer.ts';

/** A block of one plane, with its share of the tree. */
const WORDS_A_BLOCK = 36;

/** Up to this column, an array finds a parent. It is quicker than a map, but only while it is dense. */
const NEAR_COLUMNS = 4096;

/** A square that is not yet written. Its parts are NW, NE, SW and SE. */
interface Parent {
  readonly column: number;
  readonly parts: [number, number, number, number];
}

/** One row of squares, which wait for the two rows of their parts. */
class ParentRow {
  readonly parents: Parent[] = [];
  private readonly near: (Parent | undefined)[] = [];
  private readonly far = new Map<number, Parent>();

  constructor(readonly row: number) {}

  /** The parts among which a square of this column belongs. */
  partsAround(partColumn: number): Parent['parts'] {
    const column = Math.floor(partColumn / 2);
    const known = column < NEAR_COLUMNS ? this.near[column] : this.far.get(column);
    return (known ?? this.add(column)).parts;
  }

  private add(column: number): Parent {
    const parent: Parent = { column, parts: [0, 0, 0, 0] };
    if (column < NEAR_COLUMNS) this.near[column] = parent;
    else this.far.set(column, parent);
    this.parents.push(parent);
    return parent;
  }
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

  /** @param likelyMost how many blocks there may be, if that is known. */
  constructor(likelyMost = 0) {
    this.writer = new TreeWriter(Math.min(likelyMost, MAX_BLOCKS) * WORDS_A_BLOCK);
  }

  /** Brings `length` cells from x,y rightward to life. */
  setRun(x: number, y: number, length: number): void {
    checkRun(x, y, length);
    const end = x + length;
    const row = Math.floor(y / BLOCK_SIZE);
    const parents = this.parentsOf(0, row);
    for (let column = Math.floor(x / BLOCK_SIZE); column * BLOCK_SIZE < end; column++) {
      const left = column * BLOCK_SIZE;
      const at = this.blockAt(parents, column, row) + (y & (BLOCK_SIZE - 1));
      this.writer.words[at]! |= columnMask(Math.max(x - left, 0), Math.min(end - left, BLOCK_SIZE));
    }
  }

  /** Many runs of one row at once: `runs` has each one's x and length, up to `end`, all small integers. */
  setRuns(runs: Int32Array, end: number, y: number): void {
    const { writer } = this;
    const row = y >> BLOCK_LEVEL;
    const parents = this.parentsOf(0, row);
    for (let run = 0; run < end; run += 2) {
      const x = runs[run]!;
      const length = runs[run + 1]!;
      const offset = x & (BLOCK_SIZE - 1);
      if (offset + length > BLOCK_SIZE) {
        this.setRun(x, y, length);
      } else {
        const at = this.blockAt(parents, x >> BLOCK_LEVEL, row) + (y & (BLOCK_SIZE - 1));
        writer.words[at]! |= (-1 >>> (BLOCK_SIZE - length)) << offset;
      }
    }
  }

  build(): Cells {
    if (this.blocks === 0) return NO_CELLS;
    const { levels } = this;
    let level = 0;
    while (level < levels.length - 1 || levels[level]!.parents.length > 1) this.write(level++);

    const { column, parts } = levels[level]!.parents[0]!;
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

  /** Where the rows of a block start, in the writer's words. */
  private blockAt(parents: ParentRow, column: number, row: number): number {
    const square = (parents.partsAround(column)[slotOf(column, row)]! ||= this.addBlock());
    return this.writer.starts[square]!;
  }

  private addBlock(): number {
    if (this.blocks++ >= MAX_BLOCKS) throw tooManyBlocks();
    return this.writer.blank(1);
  }

  /** The parents for squares in this row. Those of an earlier one are complete, and get written. */
  private parentsOf(level: number, partRow: number): ParentRow {
    const row = Math.floor(partRow / 2);
    const present = this.levels[level];
    if (present?.row === row) return present;
    if (present) this.write(level);
    return (this.levels[level] = new ParentRow(row));
  }

  private write(level: number): void {
    const { row, parents } = this.levels[level]!;
    for (const { column, parts } of parents) {
      const siblings = this.parentsOf(level + 1, row).partsAround(column);
      siblings[slotOf(column, row)] = this.writer.unshared(parts);
    }
  }
}
