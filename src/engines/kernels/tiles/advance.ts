import { planes, ROW_BYTES, WORD_BYTES } from '../shared/layout';
import { changedCells, Strip, stepStrip, unchangedRows } from '../shared/step';
import { andNot, anyRow, everyRow, firstRow, lastRow, shiftEast, Word } from '../shared/word';
import { sweepIfDue } from './directory';
import { mirror } from './paste';
import { PLANE_BYTES, Tile, TILE_HEIGHT, TILE_WORDS } from './tile';
import { announce, isAllAsleep, takeQueue } from './wake';

/** The cells of the tile in hand that are on the board. */
const ON_BOARD = memory.data(TILE_HEIGHT * ROW_BYTES, 16);

/** The buffer that holds the present generation. */
export let current: i32 = 0;

let done: i32 = 0;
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

/** Steps until `generations` are done, or until about `work` tiles have been visited. */
export function advance(generations: i32, work: i32): void {
  done = 0;
  while (done < generations && work > 0 && !isAllAsleep()) {
    sweepIfDue();
    work -= 1 + stepAwakeTiles(current);
    current ^= 1;
    done++;
  }
}

/** Writes only to the other buffer, so that the present generation outlives any failure. */
function stepAwakeTiles(from: i32): i32 {
  const odd = everyRow(-from);
  let count = 0;
  let words = 0;
  for (let at = takeQueue(from); at; count++) {
    const tile = changetype<Tile>(at);
    const awake = tile.awake(from);
    at = tile.nextAwake(from);
    tile.setAwake(from, 0);
    words += popcnt(awake);
    if (tile.cut || planes > 1) stepUnusualTile(tile, from, awake, odd);
    else stepTile(Strip.Tiled, tile, from, awake, odd);
  }
  visits += count;
  steppedWords += words;
  return count;
}

function stepUnusualTile(tile: Tile, from: i32, awake: u32, odd: Word): void {
  if (!tile.cut) return stepTile(Strip.Tiled | Strip.Ageing, tile, from, awake, odd);
  if (!tile.columns) return;
  const columns = everyRow(tile.columns);
  for (let at = 0; at < TILE_WORDS * WORD_BYTES; at += WORD_BYTES) {
    store<Word>(ON_BOARD + at, columns);
  }
  for (let row = 0; row < tile.firstRow; row++) store<u32>(ON_BOARD + row * ROW_BYTES, 0);
  for (let row = tile.endRow; row < TILE_HEIGHT; row++) store<u32>(ON_BOARD + row * ROW_BYTES, 0);
  stepTile(Strip.Tiled | Strip.Ageing | Strip.Masked, tile, from, awake, odd);
}

/** Steps each run of awake words. */
// @inline
function stepTile(kind: Strip, tile: Tile, from: i32, awake: u32, odd: Word): void {
  const to = from ^ 1;
  do {
    const first = clz(awake);
    const length = clz(~(awake << first));
    const below = TILE_WORDS - first - length;
    const run = (u32.MAX_VALUE >> first) & (u32.MAX_VALUE << below);
    const offset = first * WORD_BYTES;
    awake ^= run;

    // prettier-ignore
    stepStrip(
      kind, tile.row(from, -1) + offset, tile.row(to, 0) + offset, length, PLANE_BYTES, odd,
      tile.west.row(from, -1) + offset, tile.east.row(from, -1) + offset, ON_BOARD + offset,
    );

    const changed = andNot(everyRow(run), shiftEast(unchangedRows, below));
    const words = anyRow(changed);
    if (words) announce(tile, to, words, firstRow(changed), lastRow(changed), anyRow(changedCells));
  } while (awake);
  if (tile.mirrored) mirror(tile, to);
}
