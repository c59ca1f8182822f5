// Keeps each distinct leaf exactly once, so that equal leaves have equal addresses.

import { EMPTY, Kind } from './node';
import { needSlots, takeSlot } from './store';
import {
  file,
  firstBucket,
  firstMatch,
  isFull,
  leafHash,
  matchesIn,
  nextBucket,
  tagOf,
} from './table';

/** The leaf with the 32 bytes at `rows`. */
export function leafOf(rows: usize): usize {
  const a = load<u64>(rows);
  const b = load<u64>(rows, 8);
  const c = load<u64>(rows, 16);
  const d = load<u64>(rows, 24);
  if (!(a | b | c | d)) return EMPTY;

  needSlots(1);
  const hash = leafHash(rows);
  const tag = tagOf(hash, Kind.Leaf);
  let bucket = firstBucket(hash);
  for (; ; bucket = nextBucket(bucket)) {
    for (let matches = matchesIn(bucket, tag); matches; matches &= matches - 1) {
      const address = firstMatch(bucket, matches);
      const upper = (load<u64>(address) ^ a) | (load<u64>(address, 8) ^ b);
      if (!(upper | (load<u64>(address, 16) ^ c) | (load<u64>(address, 24) ^ d))) return address;
    }
    if (!isFull(bucket)) break;
  }

  const address = takeSlot(Kind.Leaf);
  file(bucket, u32(address) | tag);
  store<u64>(address, a);
  store<u64>(address, b, 8);
  store<u64>(address, c, 16);
  store<u64>(address, d, 24);
  return address;
}
