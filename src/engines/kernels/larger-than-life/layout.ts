// A tile is a square of cells, a byte each, row by row. JavaScript owns the tiles, and all memory
// from `freeMemory` up.

export const MAX_SIDE: i32 = 1024;

export let side: i32 = 0;
export let range: i32 = 0;
/** The width of a sum: 1, 2 or 4 bytes. Sums wrap around, and their differences are still right. */
export let sumBytes: i32 = 1;
export let lastState: i32 = 1;

/** A row of all ones, and then a row of zeros. */
const EDGE: usize = memory.data(2 * MAX_SIDE, 16);

/** A vector of cells in state 1. V8 would build a constant anew wherever it is used. */
export const ONES: usize = memory.data(16, 16);

/** What a pass over some rows leaves for JavaScript: a byte for each column, and the area that has any. */
export const COLUMN_MARKS: usize = memory.data(MAX_SIDE, 16);
export const MARKED_AREA: usize = memory.data(4 * sizeof<u16>(), 8);

export function configure(tileSide: i32, bytesOfSum: i32, states: i32, ruleRange: i32): void {
  side = tileSide;
  range = ruleRange;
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
}

/** Ends a pass that marked the rows from `top` up to `bottom`, which is 0 if it marked none. */
export function noteMarked(top: i32, bottom: i32, columns: i32): void {
  let left = 0;
  let right = columns;
  if (bottom) {
    while (!load<u8>(COLUMN_MARKS + left)) left++;
    while (!load<u8>(COLUMN_MARKS + right - 1)) right--;
  }
  store<u16>(MARKED_AREA, left);
  store<u16>(MARKED_AREA, top, 2);
  store<u16>(MARKED_AREA, right, 4);
  store<u16>(MARKED_AREA, bottom, 6);
}
