// A tile's cells: a strip of the board, 32 cells wide and 32 words high, in two generations.
//
//     plane 0   buffer 0 (even generations)  ┐    row -1    a copy of the north tile's last row
//               buffer 1 (odd generations)   ├──  rows 0…   the cells
//     plane 1   buffer 0                     │    next row  a copy of the south tile's first row
//     …                                      ┘    the rest  padding, to a whole word
//
// With those two copied rows, stepping reads only this tile and those to its west and east.

import { MAX_PLANES, planes, ROW_BYTES, WORD_BYTES } from '../shared/layout';
import { WORD_ROWS } from '../shared/word';

export const TILE_WORDS: i32 = 32;
export const TILE_HEIGHT: i32 = TILE_WORDS * WORD_ROWS;
export const TILE_HEIGHT_LEVEL: i32 = WORD_ROWS === 4 ? 7 : 6;

const BUFFER_BYTES: i32 = (TILE_WORDS + 1) * WORD_BYTES;
export const PLANE_BYTES: i32 = 2 * BUFFER_BYTES;
export const MAX_BODY_BYTES: i32 = MAX_PLANES * PLANE_BYTES;

/** Sets of words are u32 masks, with the top word in the lowest bit. */
export const TOP_WORD: u32 = 1;
export const BOTTOM_WORD: u32 = 1 << 31;

// @inline
export function bodyBytes(): i32 {
  return planes * PLANE_BYTES;
}

// @inline
export function rowOffset(buffer: i32, row: i32): i32 {
  return buffer * BUFFER_BYTES + (row + 1) * ROW_BYTES;
}
