// @replaces tiles/body.ts
// A tile's cells are one block, a byte each, in two generations.
//
//     buffer 0 (even generations) ┐    awake   a u32 for each row: the cells to be stepped from it
//     buffer 1 (odd generations)  ┴──  cells   34 rows of 34: its own, in a rim of its neighbours'
//
// With that rim, stepping reads no other tile. The header's sets of words are sets of rows here,
// with row 0 in the lowest bit.

import { BLOCK_LEVEL, BLOCK_SIZE, ROW_BYTES } from '../shared/layout';
import { STRIDE } from '../table/tree';

export const TILE_HEIGHT: i32 = BLOCK_SIZE;
export const TILE_HEIGHT_LEVEL: i32 = BLOCK_LEVEL;

const AWAKE_BYTES: i32 = TILE_HEIGHT * ROW_BYTES;
const BUFFER_BYTES: i32 = (AWAKE_BYTES + STRIDE * STRIDE + 7) & ~7;
export const MAX_BODY_BYTES: i32 = 2 * BUFFER_BYTES;

/** From a buffer's first own cell back to the first of its sets of awake cells. */
export const AWAKE_BEFORE: i32 = AWAKE_BYTES + STRIDE + 1;

// @inline
export function bodyBytes(): i32 {
  return MAX_BODY_BYTES;
}

/** Of the row's first own cell. */
// @inline
export function rowOffset(buffer: i32, row: i32): i32 {
  return buffer * BUFFER_BYTES + AWAKE_BEFORE + row * STRIDE;
}
