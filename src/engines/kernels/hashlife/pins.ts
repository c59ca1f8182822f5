// The squares that a descent is working on, for each level. When it is cut short, for time or for
// memory, the collector keeps them and their results, so that the next descent is soon back at the
// same place.
//
//     a level's pins   │ its batch │ nine squares for each of those │ four squares for each │

import { ADDRESS_BYTES } from './node';

export const MAX_LEVEL: i32 = 1023;

/** How many squares of a level can be worked out together. Above these levels there are few. */
export const MAX_BATCH: i32 = 64;
const BATCHED_LEVELS: i32 = 36;
const BYTES_PER_SQUARE: i32 = (1 + 9 + 4) * ADDRESS_BYTES;

export const PINS = memory.data(
  (BATCHED_LEVELS * (MAX_BATCH - 1) + MAX_LEVEL + 1) * BYTES_PER_SQUARE,
  16,
);
/** Nothing is pinned past so many bytes. */
export let pinnedBytes: usize = 0;

// @inline
export function roomAt(level: i32): i32 {
  return level < BATCHED_LEVELS ? MAX_BATCH : 1;
}

// @inline
export function batchAt(level: i32): usize {
  return PINS + (min(level, BATCHED_LEVELS) * (MAX_BATCH - 1) + level) * BYTES_PER_SQUARE;
}

// @inline
export function ninesAt(level: i32): usize {
  return batchAt(level) + roomAt(level) * ADDRESS_BYTES;
}

// @inline
export function foursAt(level: i32): usize {
  return ninesAt(level) + roomAt(level) * 9 * ADDRESS_BYTES;
}

export function pinUpTo(level: i32): void {
  pinnedBytes = max(pinnedBytes, batchAt(level + 1) - PINS);
}

export function unpinAll(): void {
  memory.fill(PINS, 0, pinnedBytes);
  pinnedBytes = 0;
}
