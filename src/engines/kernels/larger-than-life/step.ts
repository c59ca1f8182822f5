// Turns counts into the next generation.

import {
  and,
  andNot,
  CELLS,
  cellsAbove,
  equalCells,
  every,
  isAnySet,
  Lanes,
  or,
  plus,
  read,
  write,
  xor,
} from './lanes';
import {
  clearMarks,
  COLUMN_MARKS,
  lastState,
  maskOfColumns,
  noteMarked,
  ONES,
  side,
  sumBytes,
} from './layout';
import { counts } from './sums';

/**
 * A test is four vectors: the bias and the limit of a span of births, and those of a span of
 * survivals. With the bias a span starts at the lowest number, so one comparison tests both ends.
 */
const VECTOR_BYTES: usize = 16;
const TEST_BYTES: usize = 4 * VECTOR_BYTES;

/** Writes half of a test. `width` is how many counts the span has after its first. */
export function setSpan(at: usize, least: i32, width: i32): void {
  if (sumBytes === 1) setSpanAs<i8>(at, least, width);
  else if (sumBytes === 2) setSpanAs<i16>(at, least, width);
  else setSpanAs<i32>(at, least, width);
}

function setSpanAs<T>(at: usize, least: i32, width: i32): void {
  const signBit = 8 * sizeof<T>() - 1;
  const lowest = -1 << signBit;
  write<T>(at, every<T>(lowest - least));
  write<T>(at + VECTOR_BYTES, every<T>(lowest + width));
}

/**
 * Steps a part of a tile from `now` into `next`, and marks where that changes `next`. It writes
 * whole vectors, with dead cells past the last column.
 */
export function step(
  now: usize,
  next: usize,
  columns: i32,
  rows: i32,
  tests: usize,
  testsEnd: usize,
): void {
  clearMarks();
  if (sumBytes === 1) stepAs<i8>(now, next, columns, rows, tests, testsEnd);
  else if (sumBytes === 2) stepAs<i16>(now, next, columns, rows, tests, testsEnd);
  else stepAs<i32>(now, next, columns, rows, tests, testsEnd);
}

// prettier-ignore
function stepAs<T>(
  now: usize, next: usize, columns: i32, rows: i32, tests: usize, testsEnd: usize,
): void {
  if (lastState > 1 || testsEnd > tests + TEST_BYTES) stepAnyAs<T>(now, next, columns, rows, tests, testsEnd);
  else stepRows<T>(true, now, next, columns, rows, tests, testsEnd);
}

// prettier-ignore
function stepAnyAs<T>(
  now: usize, next: usize, columns: i32, rows: i32, tests: usize, testsEnd: usize,
): void {
  stepRows<T>(false, now, next, columns, rows, tests, testsEnd);
}

/** @param isPlain a constant: the rule has two states and one test, as most do. */
// prettier-ignore
// @inline
function stepRows<T>(
  isPlain: bool, now: usize, next: usize, columns: i32, rows: i32, tests: usize, testsEnd: usize,
): void {
  const none = every<i8>(0);
  const one = read<i8>(ONES);
  const last = every<i8>(lastState);
  const inside = maskOfColumns(columns);
  const stride = side;
  // The first test stays in registers.
  const birthBias = read<T>(tests);
  const birthLimit = read<T>(tests + VECTOR_BYTES);
  const survivalBias = read<T>(tests + 2 * VECTOR_BYTES);
  const survivalLimit = read<T>(tests + 3 * VECTOR_BYTES);
  let count = counts;
  let firstMarked = 0;
  let endMarked = 0;
  for (let row = 0; row < rows; row++, now += stride, next += stride) {
    let changes = none;
    let column: usize = 0;
    do {
      const states = read<i8>(now + column);
      const dead = equalCells(states, none);
      const alive = equalCells(states, one);
      let lives = or(
        andNot(dead, cellsAbove<T>(count, birthBias, birthLimit)),
        andNot(alive, cellsAbove<T>(count, survivalBias, survivalLimit)),
      );
      let dying = none;
      if (!isPlain) {
        for (let test = tests + TEST_BYTES; test < testsEnd; test += TEST_BYTES) {
          lives = or(lives, passing<T>(test, count, dead, alive));
        }
        dying = andNot(plus<i8>(states, one), or(or(dead, lives), equalCells(states, last)));
      }
      const after = and(isPlain ? and(lives, one) : or(and(lives, one), dying), read<i8>(inside + column));

      const changed = xor(after, read<i8>(next + column));
      write<i8>(next + column, after);
      write<i8>(COLUMN_MARKS + column, or(read<i8>(COLUMN_MARKS + column), changed));
      changes = or(changes, changed);
      count += CELLS * sizeof<T>();
      column += CELLS;
    } while (column < usize(columns));
    firstMarked = select(firstMarked, row, endMarked);
    endMarked = select(row + 1, endMarked, isAnySet(changes));
  }
  noteMarked(firstMarked, endMarked, columns);
}

/** The cells that one test lets live. */
// @inline
function passing<T>(test: usize, count: usize, dead: Lanes, alive: Lanes): Lanes {
  const unborn = cellsAbove<T>(count, read<T>(test), read<T>(test + VECTOR_BYTES));
  const lost = cellsAbove<T>(
    count,
    read<T>(test + 2 * VECTOR_BYTES),
    read<T>(test + 3 * VECTOR_BYTES),
  );
  return or(andNot(dead, unborn), andNot(alive, lost));
}
