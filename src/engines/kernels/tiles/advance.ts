import { sweepIfDue, tilesEnd, tilesStart } from './directory';
import { isAllAsleep, takeQueue } from './queue';
import { stepAwake, WORK_PER_VISIT } from './step-tile';
import { Tile, tileBytes } from './tile';

const MANY_TILES = 256;

/** The buffer that holds the present generation. */
export let current: i32 = 0;

let done: i32 = 0;
let lastAwake: i32 = 0;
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
}

/** Steps until `generations` are done, or until about `work` is spent on visits to tiles. */
export function advance(generations: i32, work: i32): void {
  done = 0;
  while (done < generations && work > 0 && !isAllAsleep()) {
    sweepIfDue();
    work -= 1 + stepAwakeTiles(current) * WORK_PER_VISIT;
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
  const inOrder = lastAwake > MANY_TILES && (tilesEnd - tilesStart) / size < u32(4 * lastAwake);
  const queue = takeQueue(from);
  const end = inOrder ? tilesEnd : 0;
  let count = 0;
  let words = 0;
  for (let at = inOrder ? tilesStart : queue; at !== end;) {
    const tile = changetype<Tile>(at);
    const awake = tile.awake(from);
    at = inOrder ? at + size : tile.nextAwake(from);
    if (!awake) continue;
    tile.setAwake(from, 0);
    words += stepAwake(tile, from, awake);
    count++;
  }
  lastAwake = count;
  visits += count;
  steppedWords += words;
  return count;
}
