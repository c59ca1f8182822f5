// Tiles are visited in batches: first every run of awake words is stepped, and then the changes are
// announced (visit.ts). A processor cannot guess what will change, so neither pass branches on it.

import { LOG_BITS } from '../shared/changes';
import { planes, ROW_BYTES, WORD_BYTES } from '../shared/layout';
import { Strip, stepStrip } from '../shared/step';
import { everyRow, Word } from '../shared/word';
import { PLANE_BYTES, rowOffset, TILE_HEIGHT, TILE_WORDS } from './body';
import { HEADER_BYTES, Tile } from './tile';
import { announceVisits, BATCH_VISITS, Visit, VISIT_BYTES } from './visit';

export const WORK_PER_VISIT: i32 = 1;

const BATCH = memory.data(BATCH_VISITS * VISIT_BYTES, 64);
let batchEnd = BATCH;

/** The cells of the tile in hand that are on the board. */
const ON_BOARD = memory.data(TILE_HEIGHT * ROW_BYTES, 16);

/** Has a tile's awake words stepped into the other buffer, and returns how many they are. */
// @inline
export function stepAwake(tile: Tile, from: i32, awake: u32): i32 {
  const at = batchEnd;
  const visit = changetype<Visit>(at);
  visit.clear();
  visit.tile = tile;
  visit.awake = awake;
  if (tile.cut) {
    visitCutTile(at, from);
  } else {
    batchEnd = at + VISIT_BYTES;
    if (at === BATCH + (BATCH_VISITS - 1) * VISIT_BYTES) finishVisits(from);
  }
  return popcnt(awake);
}

/** Must follow the last `stepAwake`. */
export function finishVisits(from: i32): void {
  const end = batchEnd;
  if (end === BATCH) return;
  batchEnd = BATCH;
  if (planes > 1) stepAgeingRuns(end, from);
  else stepRuns(Strip.Tiled, BATCH, end, from);
  announceVisits(BATCH, end, from ^ 1);
}

/** Written out beside the plain case, the compiler would make one slow loop of the two. */
function stepAgeingRuns(end: usize, from: i32): void {
  stepRuns(Strip.Tiled | Strip.Ageing, BATCH, end, from);
}

/** It needs a mask of its own, so it is a batch of its own. */
function visitCutTile(at: usize, from: i32): void {
  const tile = changetype<Visit>(at).tile;
  if (!tile.columns) return;
  const columns = everyRow(tile.columns);
  for (let word = 0; word < TILE_WORDS; word++) store<Word>(ON_BOARD + word * WORD_BYTES, columns);
  for (let row = 0; row < tile.firstRow; row++) store<u32>(ON_BOARD + row * ROW_BYTES, 0);
  for (let row = tile.endRow; row < TILE_HEIGHT; row++) store<u32>(ON_BOARD + row * ROW_BYTES, 0);
  stepRuns(Strip.Tiled | Strip.Ageing | Strip.Masked, at, at + VISIT_BYTES, from);
  // Announcing may run out of memory, and the visits before this one must not outlive their tiles.
  batchEnd = BATCH;
  announceVisits(at, at + VISIT_BYTES, from ^ 1);
  batchEnd = at;
}

/** One loop takes the runs of all the visits, as their number in each is as hard to guess. */
// @inline
function stepRuns(kind: Strip, at: usize, end: usize, from: i32): void {
  const above = HEADER_BYTES + rowOffset(from, -1);
  const target = HEADER_BYTES + rowOffset(from ^ 1, 0);
  const odd = everyRow(-from);
  do {
    const visit = changetype<Visit>(at);
    const tile = visit.tile;
    const run = firstRun(visit.awake);
    const rest = visit.awake ^ run;
    visit.awake = rest;
    at += usize(!rest) * VISIT_BYTES;

    const offset = ctz(run) * WORD_BYTES;
    const own = changetype<usize>(tile) + offset;
    const west = changetype<usize>(tile.west) + offset;
    const east = changetype<usize>(tile.east) + offset;
    // prettier-ignore
    stepStrip(
      kind, own + above, own + target, popcnt(run), PLANE_BYTES, odd,
      west + above, east + above, ON_BOARD + offset, visit, run,
    );
  } while (at < end);
}

/** The topmost words that follow one another, up to as many as can be logged. */
// @inline
function firstRun(words: u32): u32 {
  const first = words & -words;
  return words & ~(words + first) & ((first << LOG_BITS) - 1);
}
