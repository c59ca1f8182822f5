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
    return this.words.subarray(block * this.stride + BLOCK_SIZE, (block + 1) * this.stride);
  }

  stateAt(x: number, y: number): State {
    const block = this.find(Math.floor(x / BLOCK_SIZE), Math.floor(y / BLOCK_SIZE));
    return block === NO_BLOCK
      ? DEAD
      : stateInBlock(this.cellsOf(block), x & LAST_ROW, y & LAST_ROW);
  }

  private add(source: Block, x: number, y: number, asCells: boolean): void {
    const column = Math.floor(x / BLOCK_SIZE);
    const row = Math.floor(y / BLOCK_SIZE);
    const shift = x & LAST_ROW;
    const drop = y & LAST_ROW;
    if (shift === 0 && drop === 0) {
      const start = this.findOrCreate(column, row) * this.stride;
      const { words } = this;
      for (let at = 0; at < source.length; at++) words[start + (at & LAST_ROW)]! |= source[at]!;
      if (asCells) words.set(source, start + BLOCK_SIZE);
      return;
    }

    const put = (column: number, at: number, bits: number): void => {
      if (!bits) return;
      const down = (at & LAST_ROW) + drop;
      const block = this.findOrCreate(column, row + (down >> BLOCK_LEVEL));
      const trail = block * this.stride + (down & LAST_ROW);
      this.words[trail]! |= bits;
      if (asCells) this.words[trail + BLOCK_SIZE + (at & ~LAST_ROW)]! |= bits;
    };
    source.forEach((bits, at) => {
      put(column, at, bits << shift);
      if (shift) put(column + 1, at, bits >>> (BLOCK_SIZE - shift));
    });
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
    this.slots = new Int32Array(2 * this.slots.length).fill(NO_BLOCK);
    for (let block = 0; block < this.count; block++) {
      this.slots[this.slotOf(this.columns[block]!, this.rows[block]!)] = block;
    }
  }

  private slotOf(column: number, row: number): number {
    const { slots, columns, rows } = this;
    const hash = Math.imul(Math.imul(column, 0x9e3779b1) ^ row, 0x85ebca6b);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) % slots.length) {
      const block = slots[slot]!;
      if (block === NO_BLOCK || (columns[block] === column && rows[block] === row)) return slot;
    }
  }
}
