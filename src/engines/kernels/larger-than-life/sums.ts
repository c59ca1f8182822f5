// Counts neighbours with running sums, as counting-plan.ts has planned. Addresses and strides are
// in bytes.

import {
  addCells,
  and,
  bytesOfLanes,
  CELLS,
  equalCells,
  every,
  lastLane,
  minus,
  plus,
  read,
  runningSums,
  times,
  write,
} from './lanes';
import { maskOfColumns, ONES, side, sumBytes } from './layout';

/** What a cell in each state adds to a count, where the rule weighs states. */
export const STATE_WEIGHTS: usize = memory.data(256);

/** Adds 1 to the sum of each live cell in a part of a tile. */
export function addLive(cells: usize, sums: usize, stride: usize, columns: i32, rows: i32): void {
  if (sumBytes === 1) addLiveAs<i8>(cells, sums, stride, columns, rows);
  else if (sumBytes === 2) addLiveAs<i16>(cells, sums, stride, columns, rows);
  else addLiveAs<i32>(cells, sums, stride, columns, rows);
}

function addLiveAs<T>(cells: usize, sums: usize, stride: usize, columns: i32, rows: i32): void {
  const one = read<i8>(ONES);
  const whole = columns & -CELLS;
  const rest = and(one, read<i8>(maskOfColumns(columns) + whole));
  for (let row = 0; row < rows; row++, cells += side, sums += stride) {
    let to = sums;
    for (let from = cells; from < cells + whole; from += CELLS, to += CELLS * sizeof<T>()) {
      addCells<T>(to, and(equalCells(read<i8>(from), one), one));
    }
    if (whole < columns) addCells<T>(to, and(equalCells(read<i8>(cells + whole), one), rest));
  }
}

/** Like `addLive`, with the weight of each cell's state. */
export function addStates(cells: usize, sums: usize, stride: usize, columns: i32, rows: i32): void {
  for (let row = 0; row < rows; row++, cells += side, sums += stride) {
    for (let column = 0; column < columns; column++) {
      const weight = load<i8>(STATE_WEIGHTS + load<u8>(cells + column));
      if (sumBytes === 1) store<i8>(sums + column, weight);
      else if (sumBytes === 2) store<i16>(sums + 2 * column, weight);
      else store<i32>(sums + 4 * column, weight);
    }
  }
}

/**
 * Adds to each sum the one that lies `back` before it, in an earlier row, which has been added to
 * already. With `across`, the same pass first sums along the rows.
 */
export function accumulate(start: usize, end: usize, back: usize, across: bool): void {
  if (sumBytes === 1) accumulateAs<i8>(start, end, back, across);
  else if (sumBytes === 2) accumulateAs<i16>(start, end, back, across);
  else accumulateAs<i32>(start, end, back, across);
}

function accumulateAs<T>(start: usize, end: usize, back: usize, across: bool): void {
  if (!across) {
    for (let at = start; at < end; at += bytesOfLanes<T>()) {
      write<T>(at, plus<T>(read<T>(at), read<T>(at - back)));
    }
    return;
  }
  let carried = every<T>(0);
  for (let at = start; at < end; at += bytesOfLanes<T>()) {
    const sums = runningSums<T>(read<T>(at));
    write<T>(at, plus<T>(plus<T>(sums, carried), read<T>(at - back)));
    // So the next round waits for one addition only.
    carried = plus<T>(carried, lastLane<T>(sums));
  }
}

/** The counts of the cells that are being stepped: rows with nothing between them. */
export let counts: usize = 0;
let countsEnd: usize = 0;
let rowBytes: usize = 0;
let sumsStride: usize = 0;
let isFirstTerm = true;

export function beginCounts(at: usize, columns: i32, rows: i32, stride: usize): void {
  counts = at;
  rowBytes = ((columns + CELLS - 1) & -CELLS) * sumBytes;
  countsEnd = at + rowBytes * rows;
  sumsStride = stride;
  isFirstTerm = true;
}

/** Adds a − b + c − d to each count. They are the addresses of the first cell's four sums. */
export function addDifferences(a: usize, b: usize, c: usize, d: usize): void {
  if (sumBytes === 1) addDifferencesAs<i8>(a, b - a, c - a, d - a);
  else if (sumBytes === 2) addDifferencesAs<i16>(a, b - a, c - a, d - a);
  else addDifferencesAs<i32>(a, b - a, c - a, d - a);
  isFirstTerm = false;
}

function addDifferencesAs<T>(sums: usize, toB: usize, toC: usize, toD: usize): void {
  const isFirst = isFirstTerm;
  for (let to = counts; to < countsEnd; sums += sumsStride) {
    const end = to + rowBytes;
    for (let at = sums; to < end; to += bytesOfLanes<T>(), at += bytesOfLanes<T>()) {
      const first = minus<T>(read<T>(at), read<T>(at + toB));
      const term = plus<T>(first, minus<T>(read<T>(at + toC), read<T>(at + toD)));
      write<T>(to, isFirst ? term : plus<T>(read<T>(to), term));
    }
  }
}

/** Adds a multiple of a sum to each count. Sums of one byte cannot be multiplied. */
export function addMultiple(sums: usize, factor: i32): void {
  if (isFirstTerm) memory.fill(counts, 0, countsEnd - counts);
  if (sumBytes === 2) addMultipleAs<i16>(sums, factor);
  else addMultipleAs<i32>(sums, factor);
  isFirstTerm = false;
}

function addMultipleAs<T>(sums: usize, factor: i32): void {
  const factors = every<T>(factor);
  for (let to = counts; to < countsEnd; sums += sumsStride) {
    const end = to + rowBytes;
    for (let at = sums; to < end; to += bytesOfLanes<T>(), at += bytesOfLanes<T>()) {
      write<T>(to, plus<T>(read<T>(to), times<T>(read<T>(at), factors)));
    }
  }
}
