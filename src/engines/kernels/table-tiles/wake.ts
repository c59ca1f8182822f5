// Which cells have to be stepped. The invariant is that of tiles/wake.ts, for each cell.

import { ROW_BYTES } from '../shared/layout';
import { copyRow } from '../table/bytes';
import { hasCorners, STRIDE } from '../table/tree';
import { createTile } from '../tiles/directory';
import { wake } from '../tiles/queue';
import { NOWHERE, Tile } from '../tiles/tile';
import { AWAKE_BEFORE, TILE_HEIGHT } from './body';

const LAST: i32 = TILE_HEIGHT - 1;

/** The address of the set of a row's awake cells. */
// @inline
export function awakeCells(tile: Tile, buffer: i32, row: i32): usize {
  return tile.row(buffer, 0) - AWAKE_BEFORE + row * ROW_BYTES;
}

/** The caller wakes the row. */
// @inline
export function wakeCells(tile: Tile, buffer: i32, row: i32, cells: u32): void {
  const at = awakeCells(tile, buffer, row);
  store<u32>(at, load<u32>(at) | cells);
}

// @inline
export function widened(bits: u32): u32 {
  return bits | (bits << 1) | (bits >> 1);
}

/** Wakes every cell that can see a change in these cells of a row, in this tile and beyond it. */
// @inline
export function announce(tile: Tile, buffer: i32, row: i32, changed: u32): void {
  const across = widened(changed);
  const beside = hasCorners ? across : changed;
  wakeCells(tile, buffer, row, across);
  if (row > 0) wakeCells(tile, buffer, row - 1, beside);
  else shareRow(tile, buffer, row, changed, beside);
  if (row < LAST) wakeCells(tile, buffer, row + 1, beside);
  else shareRow(tile, buffer, row, changed, beside);
  if (changed & 1) shareCell(tile.row(buffer, row), westOf(tile), buffer, TILE_HEIGHT, row);
  if (changed >> LAST) shareCell(tile.row(buffer, row) + LAST, eastOf(tile), buffer, -1, row);
  wake(tile, buffer, widened(1 << row));
}

/** Copies a first or last row to the rims of the tiles beyond it. */
function shareRow(tile: Tile, buffer: i32, row: i32, changed: u32, beside: u32): void {
  const cells = tile.row(buffer, row);
  const beyond = row ? southOf(tile) : northOf(tile);
  const rim = row ? -1 : TILE_HEIGHT;
  copyRow(beyond.row(buffer, rim), cells);
  wakeCells(beyond, buffer, LAST - row, beside);
  wake(beyond, buffer, 1 << (LAST - row));
  if (!hasCorners) return;
  if (changed & 1) shareCell(cells, westOf(beyond), buffer, TILE_HEIGHT, rim);
  if (changed >> LAST) shareCell(cells + LAST, eastOf(beyond), buffer, -1, rim);
}

/** Copies a cell to a place in the west or east rim of a tile. */
function shareCell(cell: usize, tile: Tile, buffer: i32, column: i32, row: i32): void {
  store<u8>(tile.row(buffer, 0) + row * STRIDE + column, load<u8>(cell));
  const edge: u32 = column < 0 ? 1 : 1 << LAST;
  const first = max(row - 1, 0);
  const last = min(row + 1, LAST);
  const middle = (first + last) >> 1;
  wakeCells(tile, buffer, first, edge);
  wakeCells(tile, buffer, middle, edge);
  wakeCells(tile, buffer, last, edge);
  wake(tile, buffer, (1 << first) | (1 << middle) | (1 << last));
}

// @inline
function northOf(tile: Tile): Tile {
  return tile.north === NOWHERE ? createTile(tile.x, tile.y - 1) : tile.north;
}

// @inline
function southOf(tile: Tile): Tile {
  return tile.south === NOWHERE ? createTile(tile.x, tile.y + 1) : tile.south;
}

// @inline
function westOf(tile: Tile): Tile {
  return tile.west === NOWHERE ? createTile(tile.x - 1, tile.y) : tile.west;
}

// @inline
function eastOf(tile: Tile): Tile {
  return tile.east === NOWHERE ? createTile(tile.x + 1, tile.y) : tile.east;
}
