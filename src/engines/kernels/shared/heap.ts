import { outOfMemory } from './host';

const PAGE_BITS = 16;

/** Only a table's kernels set it; in the others it compiles to a constant. */
let reserved: usize = 0;

/** Sets memory aside before the heap is first used, and returns its address. */
export function reserve(bytes: usize): usize {
  const start = heapStart();
  reserved += bytes;
  reach(heapStart());
  return start;
}

/** The first address past the static data and what is reserved, on a cache line. */
// @inline
export function heapStart(): usize {
  return (__heap_base + reserved + 63) & ~63;
}

/** Makes the addresses below `end` usable. */
export function reach(end: u64): void {
  const missing = i32(end >> PAGE_BITS) + 1 - memory.size();
  if (missing <= 0) return;
  // Growing is slow, and pages that are never touched cost nothing: so ask for more at once.
  if (memory.grow(max(missing, memory.size() >> 1)) < 0 && memory.grow(missing) < 0) outOfMemory();
}
