// Counts and samples squares.

import { BLOCK_LEVEL, BLOCK_SIZE, WORD_BYTES } from '../shared/layout';
import {
  blockPopulation,
  fullness,
  isInWindow,
  openSheet,
  plotBlock,
  sampleAt,
  sampleLevel,
  sheetStride,
} from '../shared/samples';
import { Word } from '../shared/word';
import { readBlock } from './leaves';
import { EMPTY, nodeAt } from './node';
import { tableEnd } from './store';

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

/** Patches of 32×32 samples that are on the sheet already: a node, and where. */
const PATCH_BITS = 11;
const PATCHES_BYTES = 8 << PATCH_BITS;
const PATCHES = memory.data(PATCHES_BYTES, 8);

export function openWindow(level: i32, columns: i32, rows: i32): void {
  openSheet(tableEnd, level, columns, rows);
  memory.fill(PATCHES, 0, PATCHES_BYTES);
}

/** Plots a square, at most 2^30 samples wide, with its top left at a sample. */
export function plot(address: usize, level: i32, column: i32, row: i32): void {
  const side = 1 << max(level - sampleLevel, 0);
  if (address === EMPTY || !isInWindow(column, row, side)) return;
  if (side <= BLOCK_SIZE) return plotPatch(address, level, column, row, side);
  const node = nodeAt(address);
  const half = side >> 1;
  plot(node.nw, level - 1, column, row);
  plot(node.ne, level - 1, column + half, row);
  plot(node.sw, level - 1, column, row + half);
  plot(node.se, level - 1, column + half, row + half);
}

/** Large patterns repeat themselves, so most patches can be copied from an earlier one. */
function plotPatch(address: usize, level: i32, column: i32, row: i32, side: i32): void {
  const patch = PATCHES + ((u32(address) * 0x9e3779b1) >> (32 - PATCH_BITS)) * 8;
  const target = sampleAt(column, row);
  if (side < BLOCK_SIZE || load<usize>(patch) !== address) {
    store<usize>(patch, address);
    store<usize>(patch, target, 4);
    return plotWhole(address, level, column, row);
  }
  const source = load<usize>(patch, 4);
  for (let line = 0; line < BLOCK_SIZE * sheetStride; line += sheetStride) {
    for (let at = line; at < line + BLOCK_SIZE; at += WORD_BYTES) {
      store<Word>(target + at, load<Word>(source + at));
    }
  }
}

function plotWhole(address: usize, level: i32, column: i32, row: i32): void {
  if (address === EMPTY) return;
  if (level <= sampleLevel)
    return store<u8>(sampleAt(column, row), fullness(population(address, level)));
  if (level === BLOCK_LEVEL) {
    readBlock(address);
    return plotBlock(column, row);
  }
  const node = nodeAt(address);
  const half = 1 << (level - 1 - sampleLevel);
  plotWhole(node.nw, level - 1, column, row);
  plotWhole(node.ne, level - 1, column + half, row);
  plotWhole(node.sw, level - 1, column, row + half);
  plotWhole(node.se, level - 1, column + half, row + half);
}
