// A tile is a square of cells, a byte each, row by row. JavaScript owns the tiles, and all memory
// from `freeMemory` up.

export const MAX_SIDE: i32 = 1024;

export let side: i32 = 0;
/** The width of a sum: 1, 2 or 4 bytes. Sums wrap around, and their differences are still right. */
export let sumBytes: i32 = 1;
export let lastState: i32 = 1;

/** A row of all ones, and then a row of zeros. */
const EDGE: usize = memory.data(2 * MAX_SIDE, 16);

/** A vector of cells in state 1. V8 would build a constant anew wherever it is used. */
export const ONES: usize = memory.data(16, 16);

/** What a pass over some rows leaves for JavaScript: a byte for each column, and the rows that had any. */
export const COLUMN_MARKS: usize = memory.data(MAX_SIDE, 16);
export const MARKED_ROWS: usize = memory.data(8, 4);

export function configure(tileSide: i32, bytesOfSum: i32, states: i32): void {
  side = tileSide;
  sumBytes = bytesOfSum;
  lastState = states - 1;
  memory.fill(EDGE, 0xff, MAX_SIDE);
  memory.fill(ONES, 1, 16);
}

export function freeMemory(): usize {
  return (__heap_base + 63) & ~63;
}

/** The address of a row of bytes whose first so many are all ones, and the rest zero. */
// @inline
export function maskOfColumns(columns: i32): usize {
  return EDGE + MAX_SIDE - columns;
}

export function clearMarks(): void {
  memory.fill(COLUMN_MARKS, 0, side);
  store<i64>(MARKED_ROWS, 0);
}

/** Rows are marked in order. What is kept is the first, and the one after the last. */
// @inline
export function markRow(row: i32): void {
  if (!load<i32>(MARKED_ROWS, 4)) store<i32>(MARKED_ROWS, row);
  store<i32>(MARKED_ROWS, row + 1, 4);
}
