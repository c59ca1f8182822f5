// A tile is a header, the fields of `Tile`, and then its cells in two generations: see body.ts.

import { bodyBytes, MAX_BODY_BYTES, rowOffset } from './body';

export const HEADER_BYTES: i32 = 64;

/** Why cells are written into a tile. */
export enum Purpose {
  /** The image of an edge, which is part of a step. */
  Image,
  Edit,
  /** The cells are only to be read: nothing is woken, so no neighbouring tile is needed. */
  Hold,
}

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
    return changetype<usize>(this) + HEADER_BYTES + rowOffset(buffer, row);
  }
}

/** Always empty, and its own neighbour: reading past the last tile needs no special case. */
export const NOWHERE = changetype<Tile>(memory.data(HEADER_BYTES + MAX_BODY_BYTES, 16));

// @inline
export function tileBytes(): i32 {
  return HEADER_BYTES + bodyBytes();
}
