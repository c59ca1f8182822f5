// Counts the neighbours of an area's cells: gathers the cells in range, and then follows the plan
// of counting-plan.ts, a pass of sums.ts at a time.

import { visitInRange } from './board';
import { addressOf } from './host';
import { range, sumBytes } from './layout';
import { accumulate, addDifferences, addLive, addMultiple, addStates, beginCounts } from './sums';

/** As in counting-plan.ts. A direction is a term too, with any factor. */
@unmanaged
class Term {
  dx: i32;
  dy: i32;
  factor: i32;
}

const TERM_BYTES = i32(offsetof<Term>());

/** The plan's three lists, each of which ends where the next begins. */
let directions: usize = 0;
let differences: usize = 0;
let multiples: usize = 0;
let planEnd: usize = 0;
let weighsStates = false;

export function setPlan(at: usize, ofDirections: i32, ofDifferences: i32, ofMultiples: i32): void {
  directions = at;
  differences = directions + ofDirections * TERM_BYTES;
  multiples = differences + ofDifferences * TERM_BYTES;
  planEnd = multiples + ofMultiples * TERM_BYTES;
}

export function weighStates(): void {
  weighsStates = true;
}

let countsAt: usize = 0;
let sumsAt: usize = 0;
let marginRows: i32 = 0;

/** @param margin the empty rows before the running sums, in which their terms may lie. */
export function setWorkspace(counts: usize, sums: usize, margin: i32): void {
  countsAt = counts;
  sumsAt = sums;
  marginRows = margin;
}

/** Of the area in hand: its first sum, the bytes of a row of sums, and its generation's parity. */
let start: usize = 0;
let stride: i32 = 0;
let parity: i32 = 0;

export function count(left: f64, top: f64, columns: i32, rows: i32, ofParity: i32): void {
  stride = wholeVectors(wholeVectors(columns) + 2 * range) * sumBytes;
  start = sumsAt + marginRows * stride;
  parity = ofParity;
  const end = start + (rows + 2 * range) * stride;

  memory.fill(sumsAt, 0, end - sumsAt);
  visitInRange(i64(left), i64(top), i64(left) + columns, i64(top) + rows, gather);
  let across = false;
  for (let at = directions; at < differences; at += TERM_BYTES) {
    const direction = changetype<Term>(at);
    if (direction.dy) accumulate(start, end, offsetOf(direction.dx, direction.dy), across);
    across = !direction.dy;
  }

  beginCounts(countsAt, columns, rows, stride);
  for (let at = differences; at < multiples; at += 4 * TERM_BYTES) {
    addDifferences(sumOf(at, 0), sumOf(at, 1), sumOf(at, 2), sumOf(at, 3));
  }
  for (let at = multiples; at < planEnd; at += TERM_BYTES) {
    addMultiple(sumOf(at, 0), changetype<Term>(at).factor);
  }
}

/** Puts the weight of each cell of a part into the sums. */
function gather(left: i64, top: i64, columns: i32, rows: i32, x: i32, y: i32): void {
  const cells = addressOf(f64(left), f64(top), parity);
  if (!cells) return;
  if (weighsStates) addStates(cells, start + offsetOf(x, y), stride, columns, rows);
  else addLive(cells, start + offsetOf(x, y), stride, columns, rows);
}

/** Where a term of a list lies for the area's first cell. */
// @inline
function sumOf(list: usize, index: i32): usize {
  const term = changetype<Term>(list + index * TERM_BYTES);
  return start + offsetOf(range + term.dx, range + term.dy);
}

// @inline
function offsetOf(dx: i32, dy: i32): i32 {
  return dy * stride + dx * sumBytes;
}

/** Rows are as long in both builds. */
// @inline
function wholeVectors(columns: i32): i32 {
  return (columns + 15) & -16;
}
