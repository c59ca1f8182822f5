// Counts and samples squares.

import { BLOCK_LEVEL, BLOCK_SIZE } from '../shared/layout';
import {
  blockPopulation,
  fullness,
  isInWindow,
  openSheet,
  plotBlock,
  plotBlockState,
  sampleAt,
  sampleLevel,
  sheetStride,
  toStates,
} from '../shared/samples';
import { readBlock } from './leaves';
import { EMPTY, nodeAt } from './node';
import { storeEnd } from './store';

/** Exact below 2^24, and close above. */
export function population(address: usize, level: i32): f32 {
  const node = nodeAt(address);
  if (node.population >= 0) return node.population;
  if (level === BLOCK_LEVEL) {
    readBlock(address);
    return (node.population = f32(blockPopulation()));
  }
  const north = population(node.nw, level - 1) + population(node.ne, level - 1);
  const south = population(node.sw, level - 1) + population(node.se, level - 1);
  return (node.population = north + south);
}

/** Patches of samples that are on the sheet already: a node, and where. */
const PATCH_BYTES = 8;
const PATCH_BITS = 12;
const SMALLEST_PATCH = 4;
const PATCHES_BYTES = PATCH_BYTES << PATCH_BITS;
const PATCHES = memory.data(PATCHES_BYTES, 8);

export function openWindow(level: i32, columns: i32, rows: i32): void {
  openSheet(storeEnd, level, columns, rows);
  memory.fill(PATCHES, 0, PATCHES_BYTES);
}

/** Plots a square, at most 2^30 samples wide, with its top left at a sample. */
export function plot(address: usize, level: i32, column: i32, row: i32): void {
  const side = 1 << max(level - sampleLevel, 0);
  if (address === EMPTY || !isInWindow(column, row, side)) return;
  if (side <= BLOCK_SIZE) return plotWhole(address, level, column, row, side);
  const node = nodeAt(address);
  const half = side >> 1;
  plot(node.nw, level - 1, column, row);
  plot(node.ne, level - 1, column + half, row);
  plot(node.sw, level - 1, column, row + half);
  plot(node.se, level - 1, column + half, row + half);
}

/** Plots all of a square. Large patterns repeat themselves, so most are copies of earlier ones. */
function plotWhole(address: usize, level: i32, column: i32, row: i32, side: i32): void {
  if (side === 1) return plotSample(address, level, column, row);
  if (side >= SMALLEST_PATCH) {
    const patch = PATCHES + ((u32(address) * 0x9e3779b1) >> (32 - PATCH_BITS)) * PATCH_BYTES;
    const target = sampleAt(column, row);
    if (load<usize>(patch) === address) {
      if (toStates) copyPatch(load<usize>(patch, 4) + toStates, target + toStates, side);
      return copyPatch(load<usize>(patch, 4), target, side);
    }
    store<usize>(patch, address);
    store<usize>(patch, target, 4);
  }
  if (level === BLOCK_LEVEL) {
    readBlock(address);
    return plotBlock(column, row);
  }
  const node = nodeAt(address);
  const half = side >> 1;
  if (node.nw) plotWhole(node.nw, level - 1, column, row, half);
  if (node.ne) plotWhole(node.ne, level - 1, column + half, row, half);
  if (node.sw) plotWhole(node.sw, level - 1, column, row + half, half);
  if (node.se) plotWhole(node.se, level - 1, column + half, row + half, half);
}

// @inline
function plotSample(address: usize, level: i32, column: i32, row: i32): void {
  store<u8>(sampleAt(column, row), fullness(population(address, level)));
  if (!toStates) return;
  // A node has no room to remember a state, so one block answers for it.
  for (; level > BLOCK_LEVEL; level--) address = fullestQuarter(address, level);
  readBlock(address);
  plotBlockState(sampleAt(column, row));
}

function fullestQuarter(address: usize, level: i32): usize {
  let fullest = EMPTY;
  for (let slot = 0; slot < 4; slot++) {
    const quarter = load<usize>(address + slot * sizeof<usize>());
    if (!fullest || population(quarter, level - 1) > population(fullest, level - 1)) {
      fullest = quarter;
    }
  }
  return fullest;
}

// @inline
function copyPatch(source: usize, target: usize, side: i32): void {
  for (let line = 0; line < side * sheetStride; line += sheetStride) {
    if (side === SMALLEST_PATCH) store<u32>(target + line, load<u32>(source + line));
    else {
      for (let at = line; at < line + side; at += 8) {
        store<u64>(target + at, load<u64>(source + at));
      }
    }
  }
}
