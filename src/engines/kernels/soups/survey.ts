// Reads the present generation, square by square.

import { blockRow } from '../shared/layout';
import {
  cellsOf,
  CENTRE,
  columnOf,
  countRows,
  MARGIN,
  OCCUPIED,
  ODD_ROWS,
  rowOf,
  SQUARE_SIZE,
} from './board';
import { occupiedEnd, setOccupiedEnd, unlist } from './wake';

/** It also takes the squares that have emptied off the list. */
export function population(): i32 {
  const end = occupiedEnd;
  let kept = OCCUPIED;
  let population = 0;
  for (let at = OCCUPIED; at < end; at += sizeof<u32>()) {
    const square = load<u32>(at);
    const count = countRows(cellsOf(square)) + countRows(cellsOf(square) + ODD_ROWS);
    population += count;
    store<u32>(kept, square);
    if (count) kept += sizeof<u32>();
    else unlist(square);
  }
  setOccupiedEnd(kept);
  return population;
}

/** How many squares are listed. All that have cells are among them. */
// @inline
export function squareCount(): i32 {
  return i32((occupiedEnd - OCCUPIED) / sizeof<u32>());
}

export function squareX(index: i32): i32 {
  return (columnOf(listed(index)) - CENTRE) * SQUARE_SIZE;
}

export function squareY(index: i32): i32 {
  return (rowOf(listed(index)) - CENTRE) * SQUARE_SIZE;
}

/** Copies a listed square to the first rows of the shared block. */
export function readSquare(index: i32): void {
  const cells = cellsOf(listed(index));
  for (let row = 0; row < SQUARE_SIZE; row += 2) {
    store<u32>(blockRow(0, row), load<u16>(cells + row) >> MARGIN);
    store<u32>(blockRow(0, row + 1), load<u16>(cells + row + ODD_ROWS) >> MARGIN);
  }
}

// @inline
function listed(index: i32): u32 {
  return load<u32>(OCCUPIED + index * sizeof<u32>());
}
