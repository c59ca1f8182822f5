import { BLOCK_LEVEL, BLOCK_SIZE, stateInBlock, type Block } from '../core/cells/block.ts';
import { DEAD, type State } from '../core/cells/cell.ts';

export const NO_BLOCK = -1;

const LAST_ROW = BLOCK_SIZE - 1;

/**
 * Cells as rows of 32 bits, in the blocks of 32×32 that hold any. It is cleared and filled again
 * without allocating, which a search does thousands of times a second.
 *
 *     a block   rows  0–31   the trail: every place that has been marked
 *               rows 32–     the cells, in planes as in core/cells/block.ts
 */
export class PackedGrid {
  /** How many blocks it has. They are numbered from 0. */
  count = 0;
  words: Uint32Array;
  /** The words of one block. */
  readonly stride: number;
  /** Where each block lies, counted in blocks. */
  readonly columns: number[] = [];
  readonly rows: number[] = [];
  private views: Block[] = [];
  /** An open hash table of the blocks' numbers. */
  private slots = new Int32Array(128).fill(NO_BLOCK);

  constructor(readonly planes: number) {
    this.stride = (1 + planes) * BLOCK_SIZE;
    this.words = new Uint32Array((this.slots.length / 2) * this.stride);
  }

  clear(): void {
    this.words.fill(0, 0, this.count * this.stride);
    this.slots.fill(NO_BLOCK);
    this.count = 0;
  }

  find(column: number, row: number): number {
    return this.slots[this.slotOf(column, row)]!;
  }

  /** Adds a block whose top left is at x,y to the cells, and to the trail. */
  readonly addCells = (block: Block, x: number, y: number): void => this.add(block, x, y, true);

  readonly addToTrail = (block: Block, x: number, y: number): void => this.add(block, x, y, false);

  cellsOf(block: number): Block {
    // A view is too slow to make for every cell.
    return (this.views[block] ??= this.words.subarray(
      block * this.stride + BLOCK_SIZE,
      (block + 1) * this.stride,
    ));
  }

  stateAt(x: number, y: number): State {
    const block = this.find(Math.floor(x / BLOCK_SIZE), Math.floor(y / BLOCK_SIZE));
    return block === NO_BLOCK
      ? DEAD
      : stateInBlock(this.cellsOf(block), x & LAST_ROW, y & LAST_ROW);
  }

  /** The source may lie anyhow across the grid's blocks, and have fewer rows than they. */
  private add(source: Block, x: number, y: number, asCells: boolean): void {
    const column = Math.floor(x / BLOCK_SIZE);
    const row = Math.floor(y / BLOCK_SIZE);
    const shift = x & LAST_ROW;
    // The blocks that the last row fell in, if it had cells there.
    let band = -1;
    let west = NO_BLOCK;
    let east = NO_BLOCK;
    for (let at = 0; at < source.length; at++) {
      const bits = source[at]!;
      if (!bits) continue;
      const down = (at & LAST_ROW) + (y & LAST_ROW);
      if (down >> BLOCK_LEVEL !== band) {
        band = down >> BLOCK_LEVEL;
        west = east = NO_BLOCK;
      }
      const plane = asCells ? BLOCK_SIZE + (at & ~LAST_ROW) : 0;
      if (bits << shift) {
        if (west === NO_BLOCK) west = this.findOrCreate(column, row + band);
        this.mark(west, down & LAST_ROW, plane, bits << shift);
      }
      if (shift && bits >>> (BLOCK_SIZE - shift)) {
        if (east === NO_BLOCK) east = this.findOrCreate(column + 1, row + band);
        this.mark(east, down & LAST_ROW, plane, bits >>> (BLOCK_SIZE - shift));
      }
    }
  }

  private mark(block: number, row: number, plane: number, bits: number): void {
    this.words[block * this.stride + row]! |= bits;
    this.words[block * this.stride + plane + row]! |= bits;
  }

  private findOrCreate(column: number, row: number): number {
    const found = this.find(column, row);
    if (found !== NO_BLOCK) return found;
    if (2 * this.count === this.slots.length) this.grow();
    this.columns[this.count] = column;
    this.rows[this.count] = row;
    return (this.slots[this.slotOf(column, row)] = this.count++);
  }

  private grow(): void {
    const words = new Uint32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.views = [];
    this.slots = new Int32Array(2 * this.slots.length).fill(NO_BLOCK);
    for (let block = 0; block < this.count; block++) {
      this.slots[this.slotOf(this.columns[block]!, this.rows[block]!)] = block;
    }
  }

  private slotOf(column: number, row: number): number {
    const { slots, columns, rows } = this;
    const hash = Math.imul(Math.imul(column, 0x9e3779b1) ^ row, 0x85ebca6b);
    for (
      let slot = hash >>> (Math.clz32(slots.length) + 1);
      ;
      slot = (slot + 1) & (slots.length - 1)
    ) {
      const block = slots[slot]!;
      if (block === NO_BLOCK || (columns[block] === column && rows[block] === row)) return slot;
    }
  }
}
