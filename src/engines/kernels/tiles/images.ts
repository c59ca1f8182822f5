// Single cells, as seams copy them.

import { planesSeen } from '../shared/states';
import { WORD_ROWS } from '../shared/word';
import { PLANE_BYTES, TOP_WORD } from './body';
import { Tile } from './tile';
import { announce } from './wake';

/** What its neighbours can see of a cell: a bit for each plane. */
// @inline
export function imageAt(tile: Tile, buffer: i32, column: i32, row: i32): u32 {
  let image: u32 = 0;
  for (let plane = 0; plane < planesSeen(); plane++) {
    image |= ((load<u32>(tile.row(buffer, row) + plane * PLANE_BYTES) >> column) & 1) << plane;
  }
  return image;
}

export function setImage(tile: Tile, buffer: i32, column: i32, row: i32, image: u32): void {
  for (let plane = 0; plane < planesSeen(); plane++) {
    const at = tile.row(buffer, row) + plane * PLANE_BYTES;
    store<u32>(at, (load<u32>(at) & ~(1 << column)) | (((image >> plane) & 1) << column));
  }
  announce(tile, buffer, TOP_WORD << (row / WORD_ROWS), 1 << column);
}
