// @replaces tiles/images.ts

import { Tile } from '../tiles/tile';
import { announce } from './wake';

/** What its neighbours can see of a cell. */
// @inline
export function imageAt(tile: Tile, buffer: i32, column: i32, row: i32): u32 {
  return load<u8>(tile.row(buffer, row) + column);
}

export function setImage(tile: Tile, buffer: i32, column: i32, row: i32, image: u32): void {
  store<u8>(tile.row(buffer, row) + column, image);
  announce(tile, buffer, row, 1 << column);
}
