// Reads tiles, for their population, samples and blocks.

import {
  andNot,
  bitOfCells,
  CELLS,
  equalCells,
  every,
  isAnySet,
  lowerCells,
  minus,
  or,
  plus,
  read,
  write,
} from './lanes';
import { clearMarks, COLUMN_MARKS, MAX_SIDE, noteMarked, side } from './layout';

const BLOCK_SIZE: i32 = 32;
const MAX_PLANES: i32 = 9;

/** Laid out as in core/cells/block.ts. */
export const BLOCK: usize = memory.data(MAX_PLANES * BLOCK_SIZE * 4, 16);

/** For each column, one less than its lowest state that is not dead. */
export const COLUMN_LOWEST: usize = memory.data(MAX_SIDE, 16);

/** Marks each column of up to 255 whole rows with how many of its cells are not dead. */
export function tally(cells: usize, rows: i32): void {
  const one = every<i8>(1);
  clearMarks();
  memory.fill(COLUMN_LOWEST, 0xff, side);
  let firstMarked = 0;
  let endMarked = 0;
  for (let row = 0; row < rows; row++, cells += side) {
    let any = every<i8>(0);
    for (let column = 0; column < side; column += CELLS) {
      const states = read<i8>(cells + column);
      const marks = COLUMN_MARKS + column;
      const lowest = COLUMN_LOWEST + column;
      write<i8>(marks, plus<i8>(read<i8>(marks), lowerCells(states, one)));
      write<i8>(lowest, lowerCells(read<i8>(lowest), minus<i8>(states, one)));
      any = or(any, states);
    }
    if (!endMarked) firstMarked = row;
    if (isAnySet(any)) endMarked = row + 1;
  }
  noteMarked(firstMarked, endMarked, side);
}

/** Fills the block from 32×32 cells, and says whether any of them is not dead. */
export function packBlock(cells: usize, planes: i32): bool {
  const none = every<i8>(0);
  const one = every<i8>(1);
  let any: u32 = 0;
  for (let plane = 0, to = BLOCK; plane < planes; plane++) {
    for (let row = 0; row < BLOCK_SIZE; row++, to += 4) {
      let bits: u32 = 0;
      for (let column = 0; column < BLOCK_SIZE; column += CELLS) {
        const states = read<i8>(cells + row * side + column);
        const ages = andNot(minus<i8>(states, one), equalCells(states, none));
        const found = plane ? bitOfCells(ages, plane - 1) : bitOfCells(equalCells(states, one), 0);
        bits |= found << column;
      }
      store<u32>(to, bits);
      any |= bits;
    }
  }
  return any !== 0;
}
