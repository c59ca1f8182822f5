// Which words have to be stepped.
//
// The invariant: where a word is not awake in a buffer, the other buffer already holds what
// stepping it would write. A step compares its result with what it overwrites, the generation
// before last, so blinkers sleep as soundly as blocks do.

import { planesSeen } from '../shared/states';
import { BOTTOM_WORD, PLANE_BYTES, TILE_HEIGHT, TOP_WORD } from './body';
import { createTile } from './directory';
import { putBack, takeQueue, wakeOnto } from './queue';
import { NOWHERE, Tile } from './tile';

/** Wakes every word that can see a change in these `words` and `columns` of a tile. */
export function announce(tile: Tile, buffer: i32, words: u32, columns: u32): void {
  let queue = takeQueue(buffer);
  queue = wakeBeside(queue, tile, buffer, words | (words >> 1) | (words << 1), columns);
  // The north edge, and then the south one.
  for (let edge = 0; edge < 2; edge++) {
    if (!(words & (edge ? BOTTOM_WORD : TOP_WORD)) || isBare(tile, buffer, edge !== 0)) continue;
    queue = shareEdge(queue, tile, buffer, edge !== 0);
  }
  putBack(buffer, queue);
}

/** Whether an edge has no cells and no tile beyond it, and so needs none. */
function isBare(tile: Tile, buffer: i32, isSouth: bool): bool {
  const edge = tile.row(buffer, isSouth ? TILE_HEIGHT - 1 : 0);
  let cells: u32 = 0;
  for (let plane = 0; plane < planesSeen(); plane++) cells |= load<u32>(edge + plane * PLANE_BYTES);
  return !cells && (isSouth ? tile.south : tile.north) === NOWHERE;
}

/** Wakes words of a tile, and of those to its west and east. See `wakeOnto` for the queue. */
// prettier-ignore
// @inline
export function wakeAcross(
  queue: usize, tile: Tile, buffer: i32, own: u32, west: u32, east: u32,
): usize {
  if (select(west, 0, tile.west === NOWHERE)) createTile(tile.x - 1, tile.y);
  if (select(east, 0, tile.east === NOWHERE)) createTile(tile.x + 1, tile.y);
  queue = wakeOnto(queue, tile, buffer, own);
  queue = wakeOnto(queue, tile.west, buffer, west);
  return wakeOnto(queue, tile.east, buffer, east);
}

/** Copies a tile's first or last row to the tile beyond it, and wakes what sees the copy. */
// @inline
export function shareEdge(queue: usize, tile: Tile, buffer: i32, isSouth: bool): usize {
  let beyond = select(tile.south, tile.north, isSouth);
  if (beyond === NOWHERE) beyond = createTile(tile.x, tile.y + select(1, -1, isSouth));
  const edge = tile.row(buffer, select(TILE_HEIGHT - 1, 0, isSouth));
  const copy = beyond.row(buffer, select(-1, TILE_HEIGHT, isSouth));
  let columns = copyRow(edge, copy);
  for (let plane = 1; plane < planesSeen(); plane++) {
    columns |= copyRow(edge + plane * PLANE_BYTES, copy + plane * PLANE_BYTES);
  }
  return wakeBeside(queue, beyond, buffer, select(TOP_WORD, BOTTOM_WORD, isSouth), columns);
}

/** Returns the columns that it changed. */
// @inline
function copyRow(from: usize, to: usize): u32 {
  const columns = load<u32>(from) ^ load<u32>(to);
  store<u32>(to, load<u32>(from));
  return columns;
}

// @inline
function wakeBeside(queue: usize, tile: Tile, buffer: i32, words: u32, columns: u32): usize {
  return wakeAcross(queue, tile, buffer, words, words * (columns & 1), words * (columns >> 31));
}
