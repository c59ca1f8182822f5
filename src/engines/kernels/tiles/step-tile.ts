import { planes, ROW_BYTES, WORD_BYTES } from '../shared/layout';
import { changedCells, Strip, stepStrip, unchangedRows } from '../shared/step';
import { andNot, anyRow, everyRow, firstRow, lastRow, shiftEast, Word } from '../shared/word';
import { PLANE_BYTES, TILE_HEIGHT, TILE_WORDS } from './body';
import { mirror } from './paste';
import { Tile } from './tile';
import { announce } from './wake';

export const WORK_PER_VISIT: i32 = 1;

/** The cells of the tile in hand that are on the board. */
const ON_BOARD = memory.data(TILE_HEIGHT * ROW_BYTES, 16);

/** Steps a tile's awake words into the other buffer, and returns how many they were. */
// @inline
export function stepAwake(tile: Tile, from: i32, awake: u32): i32 {
  const odd = everyRow(-from);
  if (tile.cut || planes > 1) stepUnusualTile(tile, from, awake, odd);
  else stepTile(Strip.Tiled, tile, from, awake, odd);
  return popcnt(awake);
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
