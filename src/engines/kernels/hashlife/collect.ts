// Mark and sweep. It runs only between descents, so nothing on the stack needs to be found.
//
// Marked squares are listed where the table was, which is filled again afterwards.

import { ADDRESS_BYTES, Kind, nodeAt, SLOT_BYTES, SLOT_LEVEL, UNKNOWN } from './node';
import { pinnedBytes, PINS } from './pins';
import { readAhead } from './read-ahead';
import { capacity, firstSlot, freeUnmarked, kindOf, setKind } from './store';
import { table } from './table';

/** Results are kept only up to this share of the slots: it bounds the pause, and leaves room. */
const SHARE_FOR_RESULTS = 0.125;
const CHUNK_BYTES: u32 = 64 * ADDRESS_BYTES;

let listEnd: usize = 0;
/** The squares listed before this have their quarters marked. */
let complete: usize = 0;

/**
 * Frees all that neither `root` nor a pin leads to, and returns the share of slots still in use.
 *
 * @param keepResults whether squares also keep their results alive, the largest squares first.
 */
export function collect(root: usize, keepResults: bool): f64 {
  listEnd = complete = table;
  mark(root);
  for (let at = PINS; at < PINS + pinnedBytes; at += ADDRESS_BYTES) {
    const pinned = load<usize>(at);
    mark(pinned);
    if (isNode(pinned)) markResults(pinned);
  }
  markQuarters();

  const slots = capacity - firstSlot();
  const limit = table + usize(keepResults ? slots * SHARE_FOR_RESULTS : 0) * ADDRESS_BYTES;
  let at = table;
  while (at < listEnd && listEnd < limit) {
    for (const end = chunkFrom(at); at < end; at += ADDRESS_BYTES) {
      if (isNode(load<usize>(at))) markResults(load<usize>(at));
    }
    markQuarters();
  }
  const used = (listEnd - table) / ADDRESS_BYTES;
  sweep();
  return f64(used) / f64(slots);
}

// @inline
function kindAt(address: usize): u8 {
  return kindOf(u32(address >> SLOT_LEVEL));
}

// @inline
function isNode(address: usize): bool {
  return (kindAt(address) & Kind.Node) !== 0;
}

/** The empty square and the markers, such as `UNKNOWN`, all lie in slot 0. */
// @inline
function isKept(address: usize): bool {
  return address < usize(SLOT_BYTES) || (kindAt(address) & Kind.Marked) !== 0;
}

// @inline
function mark(address: usize): void {
  if (isKept(address)) return;
  setKind(u32(address >> SLOT_LEVEL), u8(kindAt(address) | Kind.Marked));
  store<usize>(listEnd, address);
  listEnd += ADDRESS_BYTES;
}

function markResults(address: usize): void {
  mark(nodeAt(address).leap);
  mark(nodeAt(address).hop);
}

function markQuarters(): void {
  while (complete < listEnd) {
    for (const end = chunkFrom(complete); complete < end; complete += ADDRESS_BYTES) {
      const address = load<usize>(complete);
      if (!isNode(address)) continue;
      const node = nodeAt(address);
      mark(node.nw);
      mark(node.ne);
      mark(node.sw);
      mark(node.se);
    }
  }
}

/** Reads the next listed squares ahead, and returns where they end. */
function chunkFrom(start: usize): usize {
  const bytes = min(CHUNK_BYTES, u32(listEnd - start));
  readAhead(start, (bytes / ADDRESS_BYTES) & ~3);
  return start + bytes;
}

function sweep(): void {
  for (let slot = firstSlot(); slot < capacity; slot++) {
    if (kindOf(slot) === (Kind.Node | Kind.Marked)) forgetLostResults(usize(slot) << SLOT_LEVEL);
  }
  freeUnmarked();
}

// @inline
function forgetLostResults(address: usize): void {
  const node = nodeAt(address);
  if (!isKept(node.leap)) node.leap = UNKNOWN;
  if (isKept(node.hop)) return;
  node.hop = UNKNOWN;
  node.hopKey = 0;
}
