// Finds the cells that are in range of an area, in whichever tiles and across whichever edges.
// Areas go from `left` and `top` up to, but without, `right` and `bottom`.

import { markDue } from './host';
import { range, side } from './layout';

/** Further than any cell gets. */
const ENDLESS: i64 = 1 << 60;
let start: i64 = -ENDLESS;
let boardRight: i64 = ENDLESS;
let boardBottom: i64 = ENDLESS;

/** The moves that take the board's copies beyond its joined edges onto it, and no move at all. */
const MAX_COPIES = 25;
const COPY_BYTES: usize = 2 * sizeof<i64>();
const COPIES = memory.data(MAX_COPIES * i32(COPY_BYTES), 8);
let copiesEnd = COPIES;

/** A bounded board starts at 0,0. */
export function boundBoard(width: f64, height: f64): void {
  start = 0;
  boardRight = i64(width);
  boardBottom = i64(height);
}

export function addCopy(dx: f64, dy: f64): void {
  store<i64>(copiesEnd, i64(dx));
  store<i64>(copiesEnd, i64(dy), sizeof<i64>());
  copiesEnd += COPY_BYTES;
}

/** A part of one tile: its corner on the board, its size, and its corner within the cells in range. */
type Visit = (left: i64, top: i64, columns: i32, rows: i32, x: i32, y: i32) => void;

export function visitInRange(left: i64, top: i64, right: i64, bottom: i64, visit: Visit): void {
  for (let copy = COPIES; copy < copiesEnd; copy += COPY_BYTES) {
    const dx = load<i64>(copy);
    const dy = load<i64>(copy, sizeof<i64>());
    const cornerX = left - range + dx;
    const cornerY = top - range + dy;
    const endX = min(right + range + dx, boardRight);
    const endY = min(bottom + range + dy, boardBottom);
    for (let y = max(cornerY, start); y < endY; y = nextTile(y)) {
      const rows = i32(min(nextTile(y), endY) - y);
      for (let x = max(cornerX, start); x < endX; x = nextTile(x)) {
        visit(x, y, i32(min(nextTile(x), endX) - x), rows, i32(x - cornerX), i32(y - cornerY));
      }
    }
  }
}

/** Where the tile after the one at `place` starts. */
// @inline
function nextTile(place: i64): i64 {
  return (place | (side - 1)) + 1;
}

/** Marks all that can see a change in an area as due. */
export function announce(left: f64, top: f64, right: f64, bottom: f64): void {
  visitInRange(i64(left), i64(top), i64(right), i64(bottom), markPartDue);
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- a `Visit` takes them all.
function markPartDue(left: i64, top: i64, columns: i32, rows: i32, _x: i32, _y: i32): void {
  markDue(f64(left), f64(top), f64(left + columns), f64(top + rows));
}
