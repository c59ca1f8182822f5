// @replaces tiles/step-tile.ts

import { bitRange, ROW_CELLS } from '../shared/layout';
import { copyRow, differingCells } from '../table/bytes';
import { hasCorners, nextState, rootNode } from '../table/tree';
import { joinSeams } from '../tiles/seams';
import { Tile } from '../tiles/tile';
import { announce, awakeCells } from './wake';

/** A busy tile takes this many times as long as one of Life's. */
export const WORK_PER_VISIT: i32 = 16;

/** With so many cells awake, stepping the whole row costs less than picking them out. */
const BUSY_ROW: u32 = 24;
const NEXT_ROW = memory.data(ROW_CELLS, 16);

/** Steps a tile's awake cells into the other buffer, and returns how many they were. */
export function stepAwake(tile: Tile, from: i32, rows: u32): i32 {
  const cells = hasCorners ? stepRows(true, tile, from, rows) : stepRows(false, tile, from, rows);
  if (tile.mirrored) joinSeams(tile, from ^ 1);
  return cells;
}

/** No visit is left for later. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the file that this replaces needs it.
export function finishVisits(_from: i32): void {}

// @inline
function stepRows(corners: bool, tile: Tile, from: i32, rows: u32): i32 {
  const to = from ^ 1;
  const root = rootNode();
  const columns = tile.columns;
  const rowsOnBoard = bitRange(tile.firstRow, tile.endRow);
  let count: u32 = 0;
  do {
    const row = ctz(rows);
    rows &= rows - 1;
    const awake = load<u32>(awakeCells(tile, from, row)) & columns & -((rowsOnBoard >> row) & 1);
    store<u32>(awakeCells(tile, from, row), 0);
    const nw = tile.row(from, row - 1) - 1;
    const target = tile.row(to, row);
    count += popcnt(awake);
    const changed =
      popcnt(awake) >= BUSY_ROW && columns === u32.MAX_VALUE
        ? stepWholeRow(root, corners, nw, target)
        : stepCells(root, corners, nw, target, awake);
    if (changed) announce(tile, to, row, changed);
  } while (rows);
  return count;
}

// @inline
function stepWholeRow(root: usize, corners: bool, nw: usize, target: usize): u32 {
  for (let x = 0; x < ROW_CELLS; x += 2) {
    store<u8>(NEXT_ROW + x, nextState(root, corners, nw + x));
    store<u8>(NEXT_ROW + x, nextState(root, corners, nw + x + 1), 1);
  }
  const changed = differingCells(NEXT_ROW, target);
  copyRow(target, NEXT_ROW);
  return changed;
}

// @inline
function stepCells(root: usize, corners: bool, nw: usize, target: usize, awake: u32): u32 {
  let changed: u32 = 0;
  for (; awake; awake &= awake - 1) {
    const x = ctz(awake);
    const state = nextState(root, corners, nw + x);
    changed |= u32(state !== load<u8>(target + x)) << x;
    store<u8>(target + x, state);
  }
  return changed;
}
