// A tile is a strip of the board, 32 cells wide and 32 words high, in two generations.
//
//     header    the fields of `Tile`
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

const HEADER_BYTES: i32 = 64;
const BUFFER_BYTES: i32 = (TILE_WORDS + 1) * WORD_BYTES;
export const PLANE_BYTES: i32 = 2 * BUFFER_BYTES;

/** Sets of words are u32 masks, with the top word in the highest bit. */
export const TOP_WORD: u32 = 1 << 31;
export const BOTTOM_WORD: u32 = 1;

@unmanaged
export class Tile {
  /** Counted in tiles. */
  x: i32;
  y: i32;
  /** `NOWHERE` where there is no tile. */
  north: Tile;
  south: Tile;
  west: Tile;
  east: Tile;
  /** For each buffer: the words that must be stepped from it, and the next tile that has some. */
  private awake0: u32;
  private awake1: u32;
  private nextAwake0: usize;
  private nextAwake1: usize;
  /** The next tile in the same bucket of the directory, or in the list of free ones. */
  chained: usize;
  /** The part that is on the board: a mask of columns and a range of rows. */
  columns: u32;
  firstRow: i32;
  endRow: i32;
  /** Some of it is off the board. */
  cut: bool;
  /** It lies at an edge that wraps, so its cells have images at the other side. */
  mirrored: bool;
  inUse: bool;

  @inline awake(buffer: i32): u32 {
    return load<u32>(changetype<usize>(this) + buffer * 4, offsetof<Tile>('awake0'));
  }

  @inline setAwake(buffer: i32, words: u32): void {
    store<u32>(changetype<usize>(this) + buffer * 4, words, offsetof<Tile>('awake0'));
  }

  @inline nextAwake(buffer: i32): usize {
    return load<usize>(changetype<usize>(this) + buffer * 4, offsetof<Tile>('nextAwake0'));
  }

  @inline setNextAwake(buffer: i32, next: usize): void {
    store<usize>(changetype<usize>(this) + buffer * 4, next, offsetof<Tile>('nextAwake0'));
  }

  /** The address of a row of the first plane. */
  @inline row(buffer: i32, row: i32): usize {
    return changetype<usize>(this) + HEADER_BYTES + buffer * BUFFER_BYTES + (row + 1) * ROW_BYTES;
  }
}

/** Always empty, and its own neighbour: reading past the last tile needs no special case. */
export const NOWHERE = changetype<Tile>(memory.data(HEADER_BYTES + MAX_PLANES * PLANE_BYTES, 16));

// @inline
export function tileBytes(): i32 {
  return HEADER_BYTES + planes * PLANE_BYTES;
}
