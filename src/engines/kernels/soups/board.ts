// The board is 1,024 squares of 12×12 cells each way. Memory that no soup reaches is never touched.
//
// A row of a square is a u16, with its cells in bits 2 to 13. A column of squares keeps its even
// rows in one array and its odd rows in another, so one load gives six rows of a square, and one
// more from each of the squares above and below:
//
//     even rows  … │ -2 │ 0  2  4  6  8 10 │ 12 │ …
//     odd rows   … │ -1 │ 1  3  5  7  9 11 │ 13 │ …

export const SQUARE_SIZE: i32 = 12;
/** The cells around a square on which its next two generations depend. */
export const MARGIN: i32 = 2;

/** A square is known by a number: its column times this, and its row. */
export const SIDE: i32 = 1024;
const SQUARES: i32 = SIDE * SIDE;

/** The square at whose top left 0,0 lies. It is in the middle of a word of wake.ts. */
export const CENTRE: i32 = SIDE / 2 + 32;

/** From a square's even rows to its odd ones. Padded, so that columns do not share cache sets. */
export const ODD_ROWS: i32 = SIDE * SQUARE_SIZE + 160;
export const COLUMN_BYTES: i32 = 2 * ODD_ROWS;

/** The most squares that may have cells; nine times as many may be awake. */
export const MOST_OCCUPIED: i32 = 1 << 14;
const MOST_AWAKE: i32 = 9 * MOST_OCCUPIED;

/** A square that a step has changed, until it is written to the board. */
export const CHANGE_BYTES: i32 = 64;

// The memory, in order, after a page of static data.
const CELLS: usize = 0x10000 + COLUMN_BYTES;
export const MARKS: usize = CELLS + (SIDE + 1) * COLUMN_BYTES;
export const QUEUE: usize = MARKS + SQUARES / 4;
export const OCCUPIED: usize = QUEUE + (SQUARES / 64 + 16) * sizeof<u32>();
export const CHANGES: usize = OCCUPIED + (MOST_OCCUPIED + MOST_AWAKE + 16) * sizeof<u32>();
export const MEMORY_END: usize = CHANGES + (MOST_AWAKE + 1) * CHANGE_BYTES;

// @inline
export function columnOf(square: u32): u32 {
  return square / SIDE;
}

// @inline
export function rowOf(square: u32): u32 {
  return square % SIDE;
}

/** The address of a square's first even row. */
// @inline
export function cellsOf(square: u32): usize {
  return CELLS + columnOf(square) * COLUMN_BYTES + rowOf(square) * SQUARE_SIZE;
}

/** Copies six rows. */
// @inline
export function copyRows(to: usize, from: usize): void {
  store<u64>(to, load<u64>(from));
  store<u32>(to, load<u32>(from, 8), 8);
}

// @inline
export function countRows(rows: usize): i32 {
  return i32(popcnt(load<u64>(rows))) + popcnt(load<u32>(rows, 8));
}
