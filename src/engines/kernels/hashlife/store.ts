// Hands out slots, and keeps the table large enough for them.
//
//     static data │ slots │ kinds: a byte a slot │ table │ free memory

import { heapStart, reach } from '../shared/heap';
import { outOfMemory } from '../shared/host';
import { ADDRESS_BYTES, Kind, SLOT_BYTES, SLOT_LEVEL } from './node';
import { readAhead } from './read-ahead';
import {
  file,
  firstBucket,
  isFull,
  leafHash,
  nextBucket,
  nodeHash,
  openTable,
  TABLE_BYTES_PER_SLOT,
  tagOf,
} from './table';

const FIRST_CAPACITY: u32 = 1 << 13;
const GROWTH = 4;
/** The next table is prepared while one in so many of the slots is left. */
const LAST_SHARE: u32 = 16;
const SYSTEM_PAGE_BYTES = 4096;

/** Slots are numbered from address 0, though the first ones hold the static data. */
export let capacity: u32 = 0;
let maxCapacity: u32 = 0;
let kinds: usize = 0;
export let storeEnd: usize = 0;
/** No slot before this one is free. */
let cursor: u32 = 0;
let freeSlots: u32 = 0;
/** See `prepareToGrow`. */
let touched: usize = 0;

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
  const slots = u32(budgetBytes / (SLOT_BYTES + 1 + TABLE_BYTES_PER_SLOT));
  let first = FIRST_CAPACITY;
  // A rule's decision tree may take any number of the first slots.
  while (first < 2 * firstSlot()) first *= 2;
  maxCapacity = max(slots, first) & ~63;
  cursor = firstSlot();
  resize(first);
}

/** Makes sure of so many free slots. The table may move, so buckets are chosen afterwards. */
// @inline
export function needSlots(count: u32): void {
  while (freeSlots < count) {
    if (capacity === maxCapacity) outOfMemory();
    resize(nextCapacity());
  }
}

// @inline
function nextCapacity(): u32 {
  return min(capacity * GROWTH, maxCapacity);
}

/** Most of growing is the first touch of fresh memory. So that is done by degrees, as the last slots go. */
export function prepareToGrow(): void {
  const last = capacity / LAST_SHARE;
  if (freeSlots >= last || capacity === maxCapacity) return;
  const start = u64(nextCapacity()) << SLOT_LEVEL;
  const bytes = u64(nextCapacity()) * (1 + TABLE_BYTES_PER_SLOT);
  const due = usize(start + (bytes * (last - freeSlots)) / last);
  reach(start + bytes);
  touched = max(touched, max(usize(start), storeEnd));
  for (; touched < due; touched += SYSTEM_PAGE_BYTES) store<u8>(touched, 0);
}

/** Takes one of the slots that were made sure of. */
// @inline
export function takeSlot(kind: Kind): usize {
  let slot = cursor;
  while (kindOf(slot) !== Kind.Free) slot++;
  cursor = slot + 1;
  freeSlots--;
  setKind(slot, u8(kind));
  return usize(slot) << SLOT_LEVEL;
}

function resize(slots: u32): void {
  const newKinds = usize(slots) << SLOT_LEVEL;
  const newEnd = newKinds + slots * (1 + TABLE_BYTES_PER_SLOT);
  reach(newEnd);
  memory.copy(newKinds, kinds, capacity);
  memory.fill(newKinds + capacity, 0, slots - capacity);
  kinds = newKinds;
  storeEnd = newEnd;
  const used = capacity;
  capacity = slots;
  fillTable(used);
}

/** Frees every slot that the collector has not marked, eight at a time, and takes the marks off. */
export function freeUnmarked(): void {
  for (let at = kinds; at < kinds + capacity; at += 8) {
    const marked = (load<u64>(at) / Kind.Marked) & 0x0101010101010101;
    store<u64>(at, load<u64>(at) & (marked * (Kind.Leaf | Kind.Node)));
  }
  cursor = firstSlot();
  fillTable(capacity);
}

const CHUNK = 64;
const BUCKETS = memory.data(CHUNK * ADDRESS_BYTES, 16);
const ENTRIES = memory.data(CHUNK * ADDRESS_BYTES, 16);

function fillTable(slots: u32): void {
  openTable(kinds + capacity, capacity);
  freeSlots = capacity - firstSlot();
  for (let slot = firstSlot(); slot < slots;) {
    let count = 0;
    for (; slot < slots && count < CHUNK; slot++) {
      const kind = kindOf(slot);
      if (kind === Kind.Free) continue;
      const address = usize(slot) << SLOT_LEVEL;
      const hash =
        kind === Kind.Leaf
          ? leafHash(address)
          : nodeHash(load<u64>(address), load<u64>(address, 8));
      store<usize>(BUCKETS + count * ADDRESS_BYTES, firstBucket(hash));
      store<u32>(ENTRIES + count++ * ADDRESS_BYTES, u32(address) | tagOf(hash, kind));
    }
    readAhead(BUCKETS, count);
    for (let at = 0; at < count * ADDRESS_BYTES; at += ADDRESS_BYTES) {
      let bucket = load<usize>(BUCKETS + at);
      while (isFull(bucket)) bucket = nextBucket(bucket);
      file(bucket, load<u32>(ENTRIES + at));
    }
    freeSlots -= count;
  }
}
