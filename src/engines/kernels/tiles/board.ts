// The shape of the board, in the kernel's own coordinates.

import { bitRange, ROW_CELLS } from '../shared/layout';
import { TILE_HEIGHT } from './body';
import { Tile } from './tile';

/** The cells on the board are those from left, top up to, but without, right, bottom. */
export let left: i64 = 0;
export let top: i64 = 0;
export let right: i64 = 0;
export let bottom: i64 = 0;
export let wraps: bool = false;

export function setBoard(x: f64, y: f64, width: f64, height: f64): void {
  left = i64(x);
  top = i64(y);
  right = left + i64(width);
  bottom = top + i64(height);
}

export function setWrapping(): void {
  wraps = true;
}

// @inline
function clamp(value: i64, most: i32): i32 {
  return i32(min<i64>(max<i64>(value, 0), most));
}

/** Which of the 32 columns from `x` lie between `start` and `end`. */
// @inline
export function columnsWithin(x: i64, start: i64, end: i64): u32 {
  return bitRange(clamp(start - x, ROW_CELLS), clamp(end - x, ROW_CELLS));
}

/** Notes in a new tile how the board's edges run through it. */
export function fitToBoard(tile: Tile): void {
  const x = i64(tile.x) * ROW_CELLS;
  const y = i64(tile.y) * TILE_HEIGHT;
  tile.firstRow = clamp(top - y, TILE_HEIGHT);
  tile.endRow = clamp(bottom - y, TILE_HEIGHT);
  tile.columns = tile.firstRow < tile.endRow ? columnsWithin(x, left, right) : 0;
  tile.cut = tile.columns !== u32.MAX_VALUE || tile.endRow - tile.firstRow < TILE_HEIGHT;
  const atEdge = x <= left || x + ROW_CELLS >= right || y <= top || y + TILE_HEIGHT >= bottom;
  tile.mirrored = wraps && atEdge && tile.columns !== 0;
}
