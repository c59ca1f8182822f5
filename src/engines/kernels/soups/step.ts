// A square with its margin is 16×16 cells: a vector of even rows, and one of odd rows. Each
// generation spoils one more ring of it from the outside, and after two the square itself is left.

import { rule, RULE_MARKER } from '../shared/host';
import { and, or, xor } from '../shared/word';
import {
  cellsOf,
  CHANGE_BYTES,
  CHANGES,
  COLUMN_BYTES,
  copyRows,
  ODD_ROWS,
  QUEUE,
  SQUARE_SIZE,
} from './board';
import {
  list,
  marksOf,
  occupiedEnd,
  queueEnd,
  setOccupiedEnd,
  setQueueEnd,
  wakeAround,
  WORD_SQUARES,
} from './wake';

/** The fields of a change: three vectors, the square's number, and the address of its cells. */
const NEW_EVEN: usize = 0;
const NEW_ODD: usize = 16;
const CHANGED: usize = 32;
const SQUARE: usize = 48;
const ADDRESS: usize = 52;

/** From the start of a vector to the square's first row in it. */
const FIRST_ROW: usize = 2;

const INSIDE = memory.data<u16>([0, 0x3ffc, 0x3ffc, 0x3ffc, 0x3ffc, 0x3ffc, 0x3ffc, 0], 16);
/** The columns that the squares to the west and the east see. They are in different bytes. */
const SIDES = memory.data<u16>([0, 0x300c, 0x300c, 0x300c, 0x300c, 0x300c, 0x300c, 0], 16);
const WEST_BYTES: u32 = 0x555;
const EAST_BYTES: u32 = 0xaaa;

/** For each set of the 12 bytes of a square's rows, whom a change in those has to wake. */
const WAKINGS = memory.data(1 << 12);

export function prepareWakings(): void {
  for (let bytes = 1; bytes < 1 << 12; bytes++) {
    store<u8>(WAKINGS + bytes, (bytes & 0x3 ? 1 : 0) | 2 | (bytes & 0xc00 ? 4 : 0));
  }
}

export function stepTwice(): void {
  commit(stepAwakeSquares(true));
}

/** Every square that can change must be awake before, and woken again after. */
export function stepOnce(): void {
  commit(stepAwakeSquares(false));
}

/** Leaves the board as it is, and gives the end of the list of changes. */
// @inline
function stepAwakeSquares(twice: bool): usize {
  const end = queueEnd;
  let change = CHANGES;
  for (let at = QUEUE; at < end;) {
    const word = load<u32>(at);
    const awake = load<u64>(marksOf(word));
    const square = word * WORD_SQUARES + u32(ctz(awake));
    const others = awake & (awake - 1);
    store<u64>(marksOf(word), others);
    at += usize(others === 0) << 2;

    store<u32>(change, square, SQUARE);
    store<usize>(change, cellsOf(square), ADDRESS);

    const west = cellsOf(square) - COLUMN_BYTES - FIRST_ROW;
    const oldEven = withMargin(west, 0);
    const oldOdd = withMargin(west, ODD_ROWS);
    const midEven = nextRows(oldEven, oldOdd, true);
    const midOdd = nextRows(oldOdd, oldEven, false);
    const even = twice ? nextRows(midEven, midOdd, true) : midEven;
    const odd = twice ? nextRows(midOdd, midEven, false) : midOdd;

    const inside = load<v128>(INSIDE);
    const changed = and(or(xor(even, oldEven), xor(odd, oldOdd)), inside);
    store<v128>(change, and(even, inside), NEW_EVEN);
    store<v128>(change, and(odd, inside), NEW_ODD);
    store<v128>(change, changed, CHANGED);
    change += usize(v128.any_true(changed)) * CHANGE_BYTES;
  }
  return change;
}

/** Writes the changes to the board, and wakes every square that can see one. */
// @inline
function commit(end: usize): void {
  let queue = QUEUE;
  let occupied = occupiedEnd;
  for (let change = CHANGES; change < end; change += CHANGE_BYTES) {
    const square = load<u32>(change, SQUARE);
    const cells = load<usize>(change, ADDRESS);
    copyRows(cells, change + NEW_EVEN + FIRST_ROW);
    copyRows(cells + ODD_ROWS, change + NEW_ODD + FIRST_ROW);
    occupied = list(occupied, square);

    const changed = load<v128>(change, CHANGED);
    const sides = bytesInUse(and(changed, load<v128>(SIDES)));
    const west = load<u8>(WAKINGS + (sides & WEST_BYTES));
    const east = load<u8>(WAKINGS + (sides & EAST_BYTES));
    queue = wakeAround(queue, square, west, load<u8>(WAKINGS + bytesInUse(changed)), east);
  }
  setQueueEnd(queue);
  setOccupiedEnd(occupied);
}

// @inline
function bytesInUse(rows: v128): u32 {
  return (i8x16.bitmask(i8x16.eq(rows, i8x16.splat(0))) ^ 0xffff) >> u32(FIRST_ROW);
}

// @inline
function withMargin(west: usize, rows: usize): v128 {
  const fromWest = i16x8.shr_u(load<v128>(west + rows), SQUARE_SIZE);
  const fromEast = i16x8.shl(load<v128>(west + rows + 2 * COLUMN_BYTES), SQUARE_SIZE);
  return or(load<v128>(west + rows + COLUMN_BYTES), or(fromWest, fromEast));
}

/**
 * The next generation of `rows`. Of the rows `between` them, the one in the same lane is below an
 * even row and above an odd one. The adders are those of shared/step.ts.
 */
// prettier-ignore
// @inline
function nextRows(rows: v128, between: v128, areEven: bool): v128 {
  const w = i16x8.shl(rows, 1);
  const e = i16x8.shr_u(rows, 1);
  const nearW = i16x8.shl(between, 1);
  const nearE = i16x8.shr_u(between, 1);
  const nearOnes = sumOf(nearW, nearE, between);
  const nearTwos = carryOf(nearW, nearE, between);
  const farOnes = beyond(nearOnes, areEven);
  const farTwos = beyond(nearTwos, areEven);

  const carry = carryOf(nearOnes, farOnes, xor(w, e));
  const twos = sumOf(nearTwos, farTwos, and(w, e));
  const n = areEven ? beyond(between, true) : between;
  const s = areEven ? between : beyond(between, false);
  return rule(
    sumOf(nearOnes, farOnes, xor(w, e)), xor(twos, carry),
    carryOf(nearTwos, farTwos, and(w, e)), and(twos, carry),
    rows, i8x16.splat(0),
    i16x8.shl(n, 1), n, i16x8.shr_u(n, 1), w, e, i16x8.shl(s, 1), s, i16x8.shr_u(s, 1),
    RULE_MARKER,
  );
}

/** Brings the row on the other side into each lane. What wraps around is in the margin. */
// @inline
function beyond(between: v128, areEven: bool): v128 {
  return areEven
    ? i16x8.shuffle(between, between, 7, 0, 1, 2, 3, 4, 5, 6)
    : i16x8.shuffle(between, between, 1, 2, 3, 4, 5, 6, 7, 0);
}

// @inline
function sumOf(a: v128, b: v128, c: v128): v128 {
  return xor(xor(a, b), c);
}

// @inline
function carryOf(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}
