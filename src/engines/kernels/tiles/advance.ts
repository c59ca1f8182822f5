import { sweepIfDue, tilesEnd, tilesStart } from './directory';
import { isAllAsleep, putBack, takeQueue, wake } from './queue';
import { finishVisits, stepAwake, WORK_PER_VISIT } from './step-tile';
import { Tile, tileBytes } from './tile';

const MANY_TILES = 256;

/** A generation of more work is put down halfway. The invariant of wake.ts holds after `finishVisits`. */
const MOST_WORK_AT_ONCE = 16384;

/** The buffer that holds the present generation. */
export let current: i32 = 0;

let done: i32 = 0;
let lastAwake: i32 = 0;
/** Of a generation that was put down: the tiles so far, and the next, if it goes in order. */
let awakeSoFar: i32 = 0;
let resumeAt: usize = 0;
let visits: i64 = 0;
let steppedWords: i64 = 0;

/** The work done so far. */
export function tilesVisited(): f64 {
  return f64(visits);
}

export function wordsStepped(): f64 {
  return f64(steppedWords);
}

/** How many generations the last `advance` finished, even if it then ran out of memory. */
export function generationsDone(): i32 {
  return done;
}

export function setParity(parity: i32): void {
  current = parity;
  awakeSoFar = 0;
  resumeAt = 0;
}

/** Must come before an edit: going in order leaves tiles in the queue that are no longer awake. */
export function mendQueue(): void {
  if (!resumeAt) return;
  takeQueue(current);
  for (; resumeAt !== tilesEnd; resumeAt += tileBytes()) {
    const tile = changetype<Tile>(resumeAt);
    const awake = tile.awake(current);
    tile.setAwake(current, 0);
    if (awake) wake(tile, current, awake);
  }
  resumeAt = 0;
}

/** Steps until `generations` are done, or until about `work` is spent on visits to tiles. */
export function advance(generations: i32, work: i32): void {
  done = 0;
  while (done < generations && work > 0 && !isAllAsleep()) {
    sweepIfDue();
    work -= 1 + stepAwakeTiles(current) * WORK_PER_VISIT;
    if (awakeSoFar) return;
    current ^= 1;
    done++;
  }
}

/**
 * Writes only to the other buffer, so that the present generation outlives any failure.
 *
 * The queue is in no order. Once most of a large board is awake, going through memory from one end
 * is quicker, as the processor then fetches ahead and a tile's neighbours have just been read.
 */
function stepAwakeTiles(from: i32): i32 {
  const size = tileBytes();
  const isBusy = lastAwake > MANY_TILES && (tilesEnd - tilesStart) / size < u32(4 * lastAwake);
  const inOrder = isBusy || resumeAt !== 0;
  const queue = takeQueue(from);
  const end = inOrder ? tilesEnd : 0;
  let count = 0;
  let words = 0;
  let at = inOrder ? max(resumeAt, tilesStart) : queue;
  while (at !== end) {
    const tile = changetype<Tile>(at);
    const awake = tile.awake(from);
    at = inOrder ? at + size : tile.nextAwake(from);
    if (!awake) continue;
    tile.setAwake(from, 0);
    words += stepAwake(tile, from, awake);
    if (++count === MOST_WORK_AT_ONCE / WORK_PER_VISIT) break;
  }
  finishVisits(from);
  awakeSoFar += count;
  resumeAt = 0;
  if (at === end) {
    lastAwake = awakeSoFar;
    awakeSoFar = 0;
  } else {
    putBack(from, inOrder ? queue : at);
    if (inOrder) resumeAt = at;
  }
  visits += count;
  steppedWords += words;
  return count;
}
