// Keeps each distinct leaf and node exactly once, so that equal squares have equal addresses.
//
//     static data │ slots │ kinds: a byte a slot │ table: two u32 a slot │ free memory
//
// The table is open-addressed. An entry is a slot's address, with five more bits of its hash in
// the low bits that an address leaves free: most wrong slots are passed over without being read.

import { heapStart, reach } from '../shared/heap';
import { outOfMemory } from '../shared/host';
import { EMPTY, nodeAt, SLOT_BYTES, SLOT_LEVEL, UNKNOWN } from './node';

export enum Kind {
  Free = 0,
  Leaf = 1,
  Node = 2,
  /** Added to either while the collector runs. */
  Marked = 4,
}

const TAG: u32 = SLOT_BYTES - 1;
const ENTRY_BYTES: u32 = 4;
const ENTRIES_PER_SLOT = 2;
const FIRST_CAPACITY: u32 = 1 << 13;
const GROWTH = 4;

/** Slots are numbered from address 0, though the first ones hold the static data. */
export let capacity: u32 = 0;
let maxCapacity: u32 = 0;
let kinds: usize = 0;
let table: usize = 0;
export let tableEnd: usize = 0;
/** No slot before this one is free. */
let cursor: u32 = 0;

// @inline
export function firstSlot(): u32 {
  return u32(heapStart() >> SLOT_LEVEL);
}

// @inline
export function kindOf(slot: u32): u8 {
  return load<u8>(kinds + slot);
}

// @inline
export function setKind(slot: u32, kind: u8): void {
  store<u8>(kinds + slot, kind);
}

export function openStore(budgetBytes: f64): void {
  const slots = u32(budgetBytes / (SLOT_BYTES + 1 + ENTRIES_PER_SLOT * ENTRY_BYTES));
  let first = FIRST_CAPACITY;
  // A rule's decision tree may take any number of the first slots.
  while (first < 2 * firstSlot()) first *= 2;
  maxCapacity = max(slots, first) & ~63;
  cursor = firstSlot();
  resize(first);
}

function resize(slots: u32): void {
  const newKinds = usize(slots) << SLOT_LEVEL;
  // One more kind, always free, ends the search for a free slot.
  const newTable = newKinds + slots + 64;
  const newEnd = newTable + slots * ENTRIES_PER_SLOT * ENTRY_BYTES;
  reach(newEnd);
  memory.copy(newKinds, kinds, capacity);
  memory.fill(newKinds + capacity, 0, newTable - newKinds - capacity);
  kinds = newKinds;
  table = newTable;
  tableEnd = newEnd;
  const used = capacity;
  capacity = slots;
  fillTable(used);
}

/** Starts again from the first slot, after the collector has freed some. */
export function reindex(): void {
  cursor = firstSlot();
  fillTable(capacity);
}

function fillTable(slots: u32): void {
  memory.fill(table, 0, tableEnd - table);
  for (let slot = firstSlot(); slot < slots; slot++) {
    const kind = kindOf(slot);
    if (kind === Kind.Free) continue;
    const address = usize(slot) << SLOT_LEVEL;
    const hash =
      kind === Kind.Leaf ? leafHash(address) : hashOf(load<u64>(address), load<u64>(address, 8));
    let entry = firstEntry(hash);
    while (load<u32>(entry)) entry = nextEntry(entry);
    store<u32>(entry, u32(address) | tagOf(hash, kind));
  }
}

// @inline
function hashOf(a: u64, b: u64): u64 {
  const sum = a * 0x9e3779b97f4a7c15 + b * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 29)) * 0xbf58476d1ce4e5b9;
}

// @inline
function leafHash(rows: usize): u64 {
  const upper = hashOf(load<u64>(rows), rotl(load<u64>(rows, 8), 24));
  const lower = hashOf(load<u64>(rows, 16), rotl(load<u64>(rows, 24), 24));
  return hashOf(upper >> 7, lower ^ (lower >> 32));
}

/** Its lowest bit tells leaves from nodes, whose bytes might otherwise happen to be equal. */
// @inline
function tagOf(hash: u64, kind: Kind): u32 {
  return (u32(hash >> 26) & (TAG - 1)) | (kind & Kind.Leaf);
}

// @inline
function firstEntry(hash: u64): usize {
  return table + usize(((hash >> 32) * (capacity * ENTRIES_PER_SLOT)) >> 32) * ENTRY_BYTES;
}

// @inline
function nextEntry(entry: usize): usize {
  return entry + ENTRY_BYTES === tableEnd ? table : entry + ENTRY_BYTES;
}

/** The node with these quarters. */
export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const north = u64(nw) | (u64(ne) << 32);
  const south = u64(sw) | (u64(se) << 32);
  if (!(north | south)) return EMPTY;

  const hash = hashOf(north, south);
  const tag = tagOf(hash, Kind.Node);
  let entry = firstEntry(hash);
  for (let found = load<u32>(entry); found; found = load<u32>((entry = nextEntry(entry)))) {
    const address = found ^ tag;
    if (address & TAG) continue;
    if (!((load<u64>(address) ^ north) | (load<u64>(address, 8) ^ south))) return address;
  }

  const address = claim(entry, tag, Kind.Node);
  if (!address) return join(nw, ne, sw, se);
  store<u64>(address, north);
  store<u64>(address, south, 8);
  const node = nodeAt(address);
  node.leap = UNKNOWN;
  node.hop = UNKNOWN;
  node.hopKey = 0;
  node.population = -1;
  return address;
}

/** The leaf with the 32 bytes at `rows`. */
export function leafOf(rows: usize): usize {
  const a = load<u64>(rows);
  const b = load<u64>(rows, 8);
  const c = load<u64>(rows, 16);
  const d = load<u64>(rows, 24);
  if (!(a | b | c | d)) return EMPTY;

  const hash = leafHash(rows);
  const tag = tagOf(hash, Kind.Leaf);
  let entry = firstEntry(hash);
  for (let found = load<u32>(entry); found; found = load<u32>((entry = nextEntry(entry)))) {
    const address = found ^ tag;
    if (address & TAG) continue;
    const upper = (load<u64>(address) ^ a) | (load<u64>(address, 8) ^ b);
    if (!(upper | (load<u64>(address, 16) ^ c) | (load<u64>(address, 24) ^ d))) return address;
  }

  const address = claim(entry, tag, Kind.Leaf);
  if (!address) return leafOf(rows);
  store<u64>(address, a);
  store<u64>(address, b, 8);
  store<u64>(address, c, 16);
  store<u64>(address, d, 24);
  return address;
}

/** Takes a free slot and files it at `entry`. Returns 0 if the table had to move: look again. */
// @inline
function claim(entry: usize, tag: u32, kind: Kind): usize {
  let slot = cursor;
  while (kindOf(slot) !== Kind.Free) slot++;
  if (slot === capacity) return grow();
  cursor = slot + 1;
  setKind(slot, u8(kind));
  store<u32>(entry, (slot << SLOT_LEVEL) | tag);
  return usize(slot) << SLOT_LEVEL;
}

function grow(): usize {
  if (capacity === maxCapacity) outOfMemory();
  resize(min(capacity * GROWTH, maxCapacity));
  return 0;
}
