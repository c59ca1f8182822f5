// Mark and sweep. It runs only between descents, so nothing on the stack needs to be found.

import { nodeAt, SLOT_BYTES, SLOT_LEVEL, UNKNOWN } from './node';
import { PINS, PINS_BYTES } from './pins';
import { capacity, firstSlot, Kind, kindOf, reindex, setKind } from './store';

/**
 * Frees all that neither `root` nor a pin leads to, and returns the share of slots still in use.
 *
 * @param keepResults whether a square also keeps its results alive.
 */
export function collect(root: usize, keepResults: bool): f64 {
  mark(root, keepResults);
  for (let at = PINS; at < PINS + PINS_BYTES; at += sizeof<usize>()) {
    const pinned = load<usize>(at);
    mark(pinned, keepResults);
    mark(nodeAt(pinned).leap, keepResults);
    mark(nodeAt(pinned).hop, keepResults);
  }
  if (!keepResults) forgetLostResults();

  let used: u32 = 0;
  for (let slot = firstSlot(); slot < capacity; slot++) {
    const kind = kindOf(slot);
    setKind(slot, u8(kind & Kind.Marked ? kind ^ Kind.Marked : Kind.Free));
    used += u32((kind & Kind.Marked) !== 0);
  }
  reindex();
  return f64(used) / f64(capacity - firstSlot());
}

/** The empty square and the markers, such as `UNKNOWN`, all lie in slot 0. */
// @inline
function isKept(address: usize): bool {
  return address < usize(SLOT_BYTES) || (kindOf(u32(address >> SLOT_LEVEL)) & Kind.Marked) !== 0;
}

function mark(address: usize, keepResults: bool): void {
  if (isKept(address)) return;
  const slot = u32(address >> SLOT_LEVEL);
  const kind = kindOf(slot);
  setKind(slot, u8(kind | Kind.Marked));
  if (kind === Kind.Leaf) return;
  const node = nodeAt(address);
  mark(node.nw, keepResults);
  mark(node.ne, keepResults);
  mark(node.sw, keepResults);
  mark(node.se, keepResults);
  if (!keepResults) return;
  mark(node.leap, true);
  mark(node.hop, true);
}

function forgetLostResults(): void {
  for (let slot = firstSlot(); slot < capacity; slot++) {
    if (kindOf(slot) !== (Kind.Node | Kind.Marked)) continue;
    const node = nodeAt(usize(slot) << SLOT_LEVEL);
    if (!isKept(node.leap)) node.leap = UNKNOWN;
    if (isKept(node.hop)) continue;
    node.hop = UNKNOWN;
    node.hopKey = 0;
  }
}
