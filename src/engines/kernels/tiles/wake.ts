// Which words have to be stepped.
//
// The invariant: where a word is not awake in a buffer, the other buffer already holds what
// stepping it would write. A step compares its result with what it overwrites, the generation
// before last, so blinkers sleep as soundly as blocks do.

import { planesSeen } from '../shared/states';
import { BOTTOM_WORD, PLANE_BYTES, TILE_HEIGHT, TOP_WORD } from './body';
import { createTile } from './directory';
import { wake } from './queue';
import { NOWHERE, Tile } from './tile';

const WEST_COLUMN: u32 = 1;
const EAST_COLUMN: u32 = 1 << 31;

/**
 * Wakes every word that can see a change in this tile.
 *
 * @param words those that changed; `tops` and `bottoms` did so in their first or last row.
 * @param columns those in which something changed.
 */
// prettier-ignore
// @inline
export function announce(
  tile: Tile, buffer: i32, words: u32, tops: u32, bottoms: u32, columns: u32,
): void {
  wakeAcross(tile, buffer, words | (tops << 1) | (bottoms >> 1), columns);
  if (tops & TOP_WORD) {
    const north = tile.north === NOWHERE ? createTile(tile.x, tile.y - 1) : tile.north;
    copyEdge(tile.row(buffer, 0), north, buffer, TILE_HEIGHT, BOTTOM_WORD);
  }
  if (bottoms & BOTTOM_WORD) {
    const south = tile.south === NOWHERE ? createTile(tile.x, tile.y + 1) : tile.south;
    copyEdge(tile.row(buffer, TILE_HEIGHT - 1), south, buffer, -1, TOP_WORD);
  }
}

// @inline
function wakeAcross(tile: Tile, buffer: i32, words: u32, columns: u32): void {
  wake(tile, buffer, words);
  if (columns & WEST_COLUMN) {
    wake(tile.west === NOWHERE ? createTile(tile.x - 1, tile.y) : tile.west, buffer, words);
  }
  if (columns & EAST_COLUMN) {
    wake(tile.east === NOWHERE ? createTile(tile.x + 1, tile.y) : tile.east, buffer, words);
  }
}

// @inline
function copyEdge(edge: usize, neighbour: Tile, buffer: i32, row: i32, word: u32): void {
  const copy = neighbour.row(buffer, row);
  let columns: u32 = 0;
  for (let at = 0; at < planesSeen() * PLANE_BYTES; at += PLANE_BYTES) {
    columns |= load<u32>(copy + at) ^ load<u32>(edge + at);
    store<u32>(copy + at, load<u32>(edge + at));
  }
  wakeAcross(neighbour, buffer, word, columns);
}
