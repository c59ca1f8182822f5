// A tile that is being stepped, and how what changed in it comes to wake others.

import { Changes } from '../shared/changes';
import { WORD_BYTES } from '../shared/layout';
import { anyRow, firstRow, lastRow, or, Word } from '../shared/word';
import { wraps } from './board';
import { BOTTOM_WORD, TOP_WORD } from './body';
import { mirror } from './paste';
import { putBack, takeQueue } from './queue';
import { Tile } from './tile';
import { shareEdge, wakeAcross } from './wake';

@unmanaged
export class Visit extends Changes {
  tile: Tile;
  /** The words that are still to be stepped. */
  awake: u32;
}

export const VISIT_BYTES: i32 = 4 * WORD_BYTES;
export const BATCH_VISITS: i32 = 64;

/** The edges that changed in a batch: each the address of a tile, plus 1 for its south edge. */
const EDGES = memory.data(2 * BATCH_VISITS * sizeof<usize>(), 4);

/** Wakes every word that can see a change that these visits made. */
export function announceVisits(start: usize, end: usize, buffer: i32): void {
  let queue = takeQueue(buffer);
  let edgesEnd = EDGES;
  for (let at = start; at < end; at += VISIT_BYTES) {
    const visit = changetype<Visit>(at);
    const tile = changetype<usize>(visit.tile);
    edgesEnd = listIf(edgesEnd, tile, (firstRow(visit.anywhere) & TOP_WORD) !== 0);
    edgesEnd = listIf(edgesEnd, tile + 1, (lastRow(visit.anywhere) & BOTTOM_WORD) !== 0);
    queue = wakeFor(queue, visit, buffer);
  }
  for (let at = EDGES; at < edgesEnd; at += sizeof<usize>()) {
    const edge = load<usize>(at);
    queue = shareEdge(queue, changetype<Tile>(edge & ~1), buffer, (edge & 1) !== 0);
  }
  putBack(buffer, queue);
  for (let at = start; wraps && at < end; at += VISIT_BYTES) {
    if (changetype<Visit>(at).tile.mirrored) mirror(changetype<Visit>(at).tile, buffer);
  }
}

/** Returns the new end of the list. */
// @inline
function listIf(end: usize, item: usize, isWanted: bool): usize {
  store<usize>(end, item);
  return end + usize(isWanted) * sizeof<usize>();
}

// @inline
function wakeFor(queue: usize, visit: Visit, buffer: i32): usize {
  const own = visit.anywhere;
  const west = visit.atWestEnd;
  const east = visit.atEastEnd;
  if (!ASC_FEATURE_SIMD) {
    return wakeAcross(queue, visit.tile, buffer, seeing(own), seeing(west), seeing(east));
  }
  // `seeing` for all three at once, with a vector for each row of a word.
  const upper = i32x4.shuffle(own, west, 0, 4, 1, 5);
  const lower = i32x4.shuffle(own, west, 2, 6, 3, 7);
  const first = i32x4.shuffle(upper, east, 0, 1, 4, 4);
  const second = i32x4.shuffle(upper, east, 2, 3, 5, 5);
  const third = i32x4.shuffle(lower, east, 0, 1, 6, 6);
  const last = i32x4.shuffle(lower, east, 2, 3, 7, 7);
  const changed = or(or(first, second), or(third, last));
  const all = or(changed, or(i32x4.shr_u(first, 1), i32x4.shl(last, 1)));
  // prettier-ignore
  return wakeAcross(
    queue, visit.tile, buffer,
    i32x4.extract_lane(all, 0), i32x4.extract_lane(all, 1), i32x4.extract_lane(all, 2),
  );
}

/** The words that changed, and those next to a first or last row that did. */
// @inline
function seeing(changed: Word): u32 {
  return anyRow(changed) | (firstRow(changed) >> 1) | (lastRow(changed) << 1);
}
