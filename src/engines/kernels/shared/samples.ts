// Turns blocks into the samples that the painter asks for: see `Samples` in engine.ts.
//
// The sheet has a margin of one block all round, so that no block needs clipping. From afar,
// a rule of many states has a second sheet after the first, with the state that leads each sample.

import { reach } from './heap';
import { BLOCK, BLOCK_LEVEL, BLOCK_SIZE, blockRow, occupiedRow, planes } from './layout';
import { leadingState, plotLeadingStates } from './leading-states';
import { gatherPopulation, rankOf } from './states';

const MARGIN = BLOCK_SIZE;
const FULL: u32 = 255;

export let sampleLevel: i32 = 0;
let sampleColumns: i32 = 0;
let sampleRows: i32 = 0;
export let sheetStride: i32 = 0;
let sheet: usize = 0;
/** The distance from a sample to its state; 0 where there is no second sheet. */
export let toStates: i32 = 0;

/** Starts a blank sheet in the free memory at `start`, and returns its end. */
export function openSheet(start: usize, level: i32, columns: i32, rows: i32): usize {
  sampleLevel = level;
  sampleColumns = columns;
  sampleRows = rows;
  sheetStride = columns + 2 * MARGIN;
  sheet = start;
  const sheetBytes = sheetStride * (rows + 2 * MARGIN);
  toStates = level > 0 && planes > 1 ? sheetBytes : 0;
  const bytes = sheetBytes + toStates;
  reach(u64(start) + bytes);
  memory.fill(sheet, 0, bytes);
  return start + bytes;
}

/** Cuts the margin off, and returns the address of the samples. Any states follow them. */
export function closeSheet(): usize {
  const rows = toStates ? 2 * sampleRows : sampleRows;
  for (let row = 0; row < rows; row++) {
    const from = sampleAt(0, row < sampleRows ? row : row + 2 * MARGIN);
    memory.copy(sheet + row * sampleColumns, from, sampleColumns);
  }
  return sheet;
}

// @inline
export function sampleAt(column: i32, row: i32): usize {
  return sheet + (row + MARGIN) * sheetStride + column + MARGIN;
}

/** Whether any of a square of samples is in the window. */
// @inline
export function isInWindow(column: i32, row: i32, side: i32): bool {
  return column + side > 0 && column < sampleColumns && row + side > 0 && row < sampleRows;
}

/** The sample for a square with so many cells. */
// @inline
export function fullness(cells: f64): u8 {
  const perCell = reinterpret<f64>(u64(1023 - min(2 * sampleLevel, 1022)) << 52);
  return u8(min(ceil(cells * perCell * FULL), f64(FULL)));
}

/** Plots the shared block with its top left at a sample, at levels up to the block's own. */
export function plotBlock(column: i32, row: i32): void {
  const corner = sampleAt(column, row);
  if (sampleLevel === 0) return plotStates(corner);
  if (toStates) plotLeadingStates(sampleLevel, corner + toStates, sheetStride);
  gatherPopulation();
  if (sampleLevel === 1) plotFullness(corner, 1);
  else if (sampleLevel === 2) plotFullness(corner, 2);
  else plotFullness(corner, sampleLevel);
}

/** Lets the shared block have its say in the state of a sample that covers many blocks. */
export function plotBlockState(sample: usize): void {
  const state = leadingState();
  if (rankOf(state) > rankOf(load<u8>(sample + toStates))) store<u8>(sample + toStates, state);
}

function plotStates(corner: usize): void {
  for (let row = 0; row < BLOCK_SIZE; row++) {
    const occupied = occupiedRow(row);
    for (let column = 0; occupied && column < BLOCK_SIZE; column += 8) {
      // A cell's state is its age plus 1.
      let states = bitsToBytes(occupied >> column);
      for (let plane = 1; plane < planes; plane++) {
        states += bitsToBytes(load<u32>(blockRow(plane, row)) >> column) << (plane - 1);
      }
      store<u64>(corner + row * sheetStride + column, states);
    }
  }
}

/** The low eight bits, each as a byte of 0 or 1. */
// @inline
function bitsToBytes(bits: u32): u64 {
  const EACH_BYTE: u64 = 0x0101010101010101;
  const OWN_BIT: u64 = 0x8040201008040201;
  return ((((u64(bits & 0xff) * EACH_BYTE) & OWN_BIT) + 0x7f * EACH_BYTE) >> 7) & EACH_BYTE;
}

// @inline
function plotFullness(corner: usize, level: i32): void {
  const side = 1 << level;
  const count = 1 << (BLOCK_LEVEL - level);
  const twoRows = u64(u32.MAX_VALUE >> (32 - side)) * 0x100000001;
  for (let row = 0; row < count; row++) {
    const band = blockRow(0, row * side);
    for (let column = 0; column < count; column++) {
      let cells: u32 = 0;
      for (let pair = 0; pair < side >> 1; pair++) {
        cells += u32(popcnt(load<u64>(band + pair * 8) & (twoRows << (column * side))));
      }
      store<u8>(
        corner + row * sheetStride + column,
        (cells * FULL + side * side - 1) >> (2 * level),
      );
    }
  }
}

/** The cells of the shared block that count as population. */
export function blockPopulation(): u32 {
  gatherPopulation();
  let cells: u64 = 0;
  for (let row = 0; row < BLOCK_SIZE; row += 2) cells += popcnt(load<u64>(BLOCK + row * 4));
  return u32(cells);
}
