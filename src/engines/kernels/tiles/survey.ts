// Reads the present generation, block by block.

import { reach } from '../shared/heap';
import { BLOCK_LEVEL, BLOCK_SIZE, blockRow, planes } from '../shared/layout';
import {
  blockPopulation,
  closeSheet,
  fullness,
  isInWindow,
  openSheet,
  plotBlock,
  plotBlockState,
  sampleAt,
  toStates,
} from '../shared/samples';
import { current } from './advance';
import { copyOut } from './blocks';
import { TILE_HEIGHT, TILE_HEIGHT_LEVEL } from './body';
import { findTile, tilesEnd, tilesStart } from './directory';
import { NOWHERE, Tile, tileBytes } from './tile';

const BLOCKS_PER_TILE = TILE_HEIGHT / BLOCK_SIZE;

/** The least that a block takes: its share of a full tile. */
export function blockBytes(): i32 {
  return tileBytes() / BLOCKS_PER_TILE;
}

/** The place, in blocks, of the block that `nextBlock` found. */
let foundX: i32 = 0;
let foundY: i32 = 0;

export function blockX(): i32 {
  return foundX;
}

export function blockY(): i32 {
  return foundY;
}

/** Fills the shared block from a place counted in blocks. */
export function readBlock(x: i32, y: i32): void {
  copyOut(findTile(x, y >> (TILE_HEIGHT_LEVEL - BLOCK_LEVEL)), current, y & (BLOCKS_PER_TILE - 1));
}

/** Finds the first occupied block from `cursor` on, and returns the next cursor; 0 at the end. */
export function nextBlock(cursor: u32): u32 {
  for (; ; cursor++) {
    const at = tilesStart + (cursor / BLOCKS_PER_TILE) * tileBytes();
    if (at >= tilesEnd) return 0;
    const tile = changetype<Tile>(at);
    const part = cursor % BLOCKS_PER_TILE;
    if (!tile.inUse || !copyOut(tile, current, part)) continue;
    foundX = tile.x;
    foundY = tile.y * BLOCKS_PER_TILE + part;
    return cursor + 1;
  }
}

export function population(): f64 {
  let cells: u64 = 0;
  for (let cursor = nextBlock(0); cursor; cursor = nextBlock(cursor)) cells += blockPopulation();
  return f64(cells);
}

/** Left, top, right and bottom as doubles, the last two just outside; right ≤ left if empty. */
const BOUNDS = memory.data(4 * 8, 8);

export function bounds(): usize {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let cursor = nextBlock(0); cursor; cursor = nextBlock(cursor)) {
    const x = f64(foundX) * BLOCK_SIZE;
    const y = f64(foundY) * BLOCK_SIZE;
    if (x >= left && x + BLOCK_SIZE <= right && y >= top && y + BLOCK_SIZE <= bottom) continue;
    let columns: u32 = 0;
    let rows: u32 = 0;
    for (let row = 0; row < planes * BLOCK_SIZE; row++) {
      columns |= load<u32>(blockRow(0, row));
      rows |= u32(load<u32>(blockRow(0, row)) !== 0) << (row % BLOCK_SIZE);
    }
    left = min(left, x + ctz(columns));
    top = min(top, y + ctz(rows));
    right = max(right, x + BLOCK_SIZE - clz(columns));
    bottom = max(bottom, y + BLOCK_SIZE - clz(rows));
  }
  store<f64>(BOUNDS, left);
  store<f64>(BOUNDS, top, 8);
  store<f64>(BOUNDS, right, 16);
  store<f64>(BOUNDS, bottom, 24);
  return BOUNDS;
}

/** Samples the window whose top left is `x`,`y`, counted in samples. */
export function sample(x: f64, y: f64, level: i32, columns: i32, rows: i32): usize {
  const sheetEnd = openSheet(tilesEnd, level, columns, rows);
  if (level <= BLOCK_LEVEL) plotBlocks(i64(x), i64(y), level, columns, rows);
  else plotSums(sheetEnd, i64(x), i64(y), level, columns, rows);
  return closeSheet();
}

/** Close up: looks up each tile in the window. */
function plotBlocks(x: i64, y: i64, level: i32, columns: i32, rows: i32): void {
  const across = BLOCK_LEVEL - level;
  const down = TILE_HEIGHT_LEVEL - level;
  for (let tileY = y >> down; tileY <= (y + rows) >> down; tileY++) {
    for (let tileX = x >> across; tileX <= (x + columns) >> across; tileX++) {
      if (tileX !== i32(tileX) || tileY !== i32(tileY)) continue;
      const tile = findTile(i32(tileX), i32(tileY));
      for (let part = 0; tile !== NOWHERE && part < BLOCKS_PER_TILE; part++) {
        const column = i32((tileX << across) - x);
        const row = i32((tileY << down) - y) + (part << across);
        if (isInWindow(column, row, 1 << across) && copyOut(tile, current, part)) {
          plotBlock(column, row);
        }
      }
    }
  }
}

/** Far off, where a sample covers many blocks: adds them all up, in the free memory at `sums`. */
function plotSums(sums: usize, x: i64, y: i64, level: i32, columns: i32, rows: i32): void {
  const shift = min(level - BLOCK_LEVEL, 31);
  reach(u64(sums) + columns * rows * sizeof<f32>());
  memory.fill(sums, 0, columns * rows * sizeof<f32>());
  for (let cursor = nextBlock(0); cursor; cursor = nextBlock(cursor)) {
    const column = i64(foundX >> shift) - x;
    const row = i64(foundY >> shift) - y;
    if (u64(column) >= u64(columns) || u64(row) >= u64(rows)) continue;
    const sum = sums + i32(row * columns + column) * sizeof<f32>();
    store<f32>(sum, load<f32>(sum) + f32(blockPopulation()));
    store<u8>(sampleAt(i32(column), i32(row)), fullness(load<f32>(sum)));
    if (toStates) plotBlockState(sampleAt(i32(column), i32(row)));
  }
}
