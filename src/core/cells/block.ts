import { ALIVE, DEAD, type State } from './cell.ts';

/**
 * 32×32 cells as bit planes, a 32-bit row after another; bit x of a row is column x.
 *
 *     rows  0–31   plane 0: the cell is alive
 *     rows 32–63   plane 1: bit 0 of its age   ┐ a dying cell's age is its state less 1;
 *     rows 64–95   plane 2: bit 1 of its age   ┘ planes that are absent are all zero
 *
 * The engines lay their planes out the same way, so cells move in and out by copying rows.
 */
export type Block = Uint32Array;

export const BLOCK_LEVEL = 5;
export const BLOCK_SIZE = 1 << BLOCK_LEVEL;

/** An offset in cells is so many whole blocks, and `withinBlock` cells more. */
export function wholeBlocks(offset: bigint): bigint {
  return offset >> BigInt(BLOCK_LEVEL);
}

export function withinBlock(offset: bigint): number {
  return Number(BigInt.asUintN(BLOCK_LEVEL, offset));
}

/** How many planes hold every state below `states`. */
export function planesFor(states: number): number {
  return 1 + (32 - Math.clz32(Math.max(states - 2, 0)));
}

export function planesOf(block: Block): number {
  return block.length / BLOCK_SIZE;
}

/** A state as one bit for each plane. */
export function planeBits(state: State): number {
  return state <= ALIVE ? state : (state - 1) << 1;
}

function stateOfPlaneBits(bits: number): State {
  return bits <= ALIVE ? bits : (bits >> 1) + 1;
}

export function stateInBlock(block: Block, x: number, y: number): State {
  let bits = DEAD;
  for (let row = y, plane = 0; row < block.length; row += BLOCK_SIZE, plane++) {
    bits |= ((block[row]! >>> x) & 1) << plane;
  }
  return stateOfPlaneBits(bits);
}

/** Gives the columns in `mask` of row `y` a state. */
export function setInBlock(block: Block, mask: number, y: number, state: State): void {
  for (let row = y, bits = planeBits(state); row < block.length; row += BLOCK_SIZE, bits >>= 1) {
    block[row] = bits & 1 ? block[row]! | mask : block[row]! & ~mask;
  }
}

/** The cells of row `y` that are alive or dying. */
export function occupiedRow(block: Block, y: number): number {
  let bits = 0;
  for (let row = y; row < block.length; row += BLOCK_SIZE) bits |= block[row]!;
  return bits;
}

export function isEmptyBlock(block: Block): boolean {
  for (let row = 0; row < block.length; row++) if (block[row]) return false;
  return true;
}

/** The bits of the columns from `start` up to, but without, `end`; both within 0 to 32. */
export function columnMask(start: number, end: number): number {
  return end <= start ? 0 : (-1 >>> (BLOCK_SIZE - (end - start))) << start;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
