// The tiles that have something to step, for each buffer.

import { Tile } from './tile';

/** For each buffer, the first tile with a word awake. */
const QUEUES = memory.data(2 * sizeof<usize>(), 4);

/** Empties a queue, and returns its first tile. */
// @inline
export function takeQueue(buffer: i32): usize {
  const first = load<usize>(QUEUES + buffer * sizeof<usize>());
  store<usize>(QUEUES + buffer * sizeof<usize>(), 0);
  return first;
}

/** Gives an empty queue the tiles from `first` on, which are still chained. */
// @inline
export function putBack(buffer: i32, first: usize): void {
  store<usize>(QUEUES + buffer * sizeof<usize>(), first);
}

// @inline
export function isAllAsleep(): bool {
  return !load<u64>(QUEUES);
}

// @inline
export function wake(tile: Tile, buffer: i32, words: u32): void {
  const before = tile.awake(buffer);
  tile.setAwake(buffer, before | words);
  if (before) return;
  const queue = QUEUES + buffer * sizeof<usize>();
  tile.setNextAwake(buffer, load<usize>(queue));
  store<Tile>(queue, tile);
}

/** As `wake`, but with no branch, even if `words` are none. Returns the queue, which was taken. */
// @inline
export function wakeOnto(queue: usize, tile: Tile, buffer: i32, words: u32): usize {
  const before = tile.awake(buffer);
  tile.setAwake(buffer, before | words);
  tile.setNextAwake(buffer, select(tile.nextAwake(buffer), queue, before));
  return select(changetype<usize>(tile), queue, select(0, words, before));
}
