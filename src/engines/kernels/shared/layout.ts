import { WORD_ROWS } from './word';

/** A row is 32 cells in a u32; bit x is column x. */
export const ROW_CELLS: i32 = 32;
export const ROW_BYTES: i32 = 4;
export const WORD_BYTES: i32 = WORD_ROWS * ROW_BYTES;

/** A block is 32 rows for each plane, as in core/cells/block.ts. */
export const BLOCK_LEVEL: i32 = 5;
export const BLOCK_SIZE: i32 = 1 << BLOCK_LEVEL;
export const BLOCK_PLANE_BYTES: i32 = BLOCK_SIZE * ROW_BYTES;
export const MAX_PLANES: i32 = 9;

/** Where blocks pass between a kernel and JavaScript. */
export const BLOCK: usize = memory.data(MAX_PLANES * BLOCK_PLANE_BYTES, 16);

/** One plane for life, and as many as the age of a dying cell needs. */
export let planes: i32 = 1;
/** The age at which a dying cell is gone in the next generation. */
export let lastAge: i32 = 0;

export function setStates(states: i32): void {
  lastAge = states - 2;
  planes = 1 + 32 - clz(lastAge);
}

// @inline
export function blockRow(plane: i32, row: i32): usize {
  return BLOCK + plane * BLOCK_PLANE_BYTES + row * ROW_BYTES;
}

/** The cells of a row of the shared block that are not in state 0. */
// @inline
export function occupiedRow(row: i32): u32 {
  let occupied = load<u32>(blockRow(0, row));
  for (let plane = 1; plane < planes; plane++) occupied |= load<u32>(blockRow(plane, row));
  return occupied;
}

/** The bits from `start` up to, but without, `end`; both within 0 to 32. */
// @inline
export function bitRange(start: i32, end: i32): u32 {
  return end <= start ? 0 : (u32.MAX_VALUE >> (32 - (end - start))) << start;
}
