// Finds a leaf or a node by what it holds.
//
// The table is made of buckets of eight entries, which fill from the first and overflow into the
// next bucket. An entry is a slot's address, with a tag from its hash in the bits that addresses
// leave free: most wrong slots are passed over without being read.

import { ADDRESS_BYTES, Kind, SLOT_BYTES, SLOT_LEVEL } from './node';

const BUCKET_ENTRIES = 8;
const BUCKET_BYTES: u32 = BUCKET_ENTRIES * ADDRESS_BYTES;
const SLOTS_PER_BUCKET: u32 = 4;
export const TABLE_BYTES_PER_SLOT: u32 = BUCKET_BYTES / SLOTS_PER_BUCKET;

export let table: usize = 0;
let buckets: u32 = 0;
let tagMask: u32 = 0;

/** Starts an empty table for so many slots. */
export function openTable(address: usize, slots: u32): void {
  table = address;
  buckets = slots / SLOTS_PER_BUCKET;
  tagMask = ~(u32.MAX_VALUE >> clz((slots - 1) << SLOT_LEVEL)) | (SLOT_BYTES - 1);
  memory.fill(table, 0, slots * TABLE_BYTES_PER_SLOT);
}

// @inline
export function nodeHash(north: u64, south: u64): u64 {
  const sum = north * 0x9e3779b97f4a7c15 + south * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 29)) * 0xbf58476d1ce4e5b9;
}

// @inline
export function leafHash(rows: usize): u64 {
  const upper = nodeHash(load<u64>(rows), rotl(load<u64>(rows, 8), 24));
  const lower = nodeHash(load<u64>(rows, 16), rotl(load<u64>(rows, 24), 24));
  return nodeHash(upper >> 7, lower ^ (lower >> 32));
}

/** Its lowest bit tells leaves from nodes, whose bytes might otherwise happen to be equal. */
// @inline
export function tagOf(hash: u64, kind: Kind): u32 {
  return (rotl(u32(hash), 16) & tagMask & ~Kind.Leaf) | (kind & Kind.Leaf);
}

// @inline
export function firstBucket(hash: u64): usize {
  return table + usize(((hash >> 32) * buckets) >> 32) * BUCKET_BYTES;
}

// @inline
export function nextBucket(bucket: usize): usize {
  return bucket + BUCKET_BYTES === table + buckets * BUCKET_BYTES ? table : bucket + BUCKET_BYTES;
}

/** A bit for each entry that may be the one with this tag. */
// @inline
export function matchesIn(bucket: usize, tag: u32): i32 {
  return entriesLike(bucket, tagMask, tag);
}

/** The address in the first of some matches. With none it is some other slot's, or 0. */
// @inline
export function firstMatch(bucket: usize, matches: i32): usize {
  return load<u32>(bucket + (ctz(matches) % BUCKET_ENTRIES) * ADDRESS_BYTES) & ~tagMask;
}

// @inline
export function isFull(bucket: usize): bool {
  return load<u32>(bucket, BUCKET_BYTES - ADDRESS_BYTES) !== 0;
}

// @inline
export function file(bucket: usize, entry: u32): void {
  const free = ctz(entriesLike(bucket, u32.MAX_VALUE, 0));
  store<u32>(bucket + free * ADDRESS_BYTES, entry);
}

// @inline
function entriesLike(bucket: usize, mask: u32, bits: u32): i32 {
  if (ASC_FEATURE_SIMD) {
    const masks = i32x4.splat(mask);
    const wanted = i32x4.splat(bits);
    const low = i32x4.eq(v128.and(v128.load(bucket), masks), wanted);
    const high = i32x4.eq(v128.and(v128.load(bucket, 16), masks), wanted);
    return i16x8.bitmask(i16x8.narrow_i32x4_s(low, high));
  }
  let like = 0;
  for (let entry = 0; entry < BUCKET_ENTRIES; entry++) {
    like |= i32((load<u32>(bucket + entry * ADDRESS_BYTES) & mask) === bits) << entry;
  }
  return like;
}
