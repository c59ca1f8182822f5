// What the tiles kernel exports, whatever its cells are made of.

import {
  bitRange,
  BLOCK,
  BLOCK_PLANE_BYTES,
  BLOCK_SIZE,
  planes,
  setStates,
} from '../shared/layout';
import { current, mendQueue, setParity } from './advance';
import { copyIn } from './blocks';
import { bottom, columnsWithin, left, right, top } from './board';
import { removeAllTiles, setBudget, setCeiling } from './directory';
import { takeQueue } from './queue';
import { Purpose } from './tile';

export { BLOCK } from '../shared/layout';
export { advance, generationsDone, setParity, tilesVisited, wordsStepped } from './advance';
export { setBoard } from './board';
export { isAllAsleep } from './queue';
export { addSeam } from './seams';
export {
  blockBytes,
  blockX,
  blockY,
  bounds,
  nextBlock,
  population,
  readBlock,
  sample,
} from './survey';

let purpose = Purpose.Edit;

export function configure(states: i32, budgetBytes: f64): void {
  setStates(states);
  setBudget(budgetBytes);
}

export function clear(parity: i32): void {
  removeAllTiles();
  takeQueue(0);
  takeQueue(1);
  setParity(parity);
  purpose = Purpose.Edit;
}

/** Until the next `clear`, cells may be written and read within `bytes`, but not stepped. */
export function holdOnly(bytes: f64): void {
  setCeiling(bytes);
  purpose = Purpose.Hold;
}

/** Writes the top left `side`×`side` cells of the shared block at x,y, as far as the board goes. */
export function writeBlock(x: f64, y: f64, side: i32): void {
  const columns = bitRange(0, side) & columnsWithin(i64(x), left, right);
  const first = i32(max<i64>(top - i64(y), 0));
  const rows = i32(min<i64>(bottom - i64(y), side)) - first;
  mendQueue();
  copyIn(first, rows, columns, i64(x), i64(y), current, purpose);
}

/** Squares of a packed tree: first the x, y and side of each, and then their words. */
export const BATCH_WORDS: i32 = 4096;
export const BATCH: usize = memory.data(BATCH_WORDS * sizeof<u32>(), 16);
const PLACE_BYTES = 3 * sizeof<i32>();
const QUARTERS_BYTES = 4 * sizeof<u32>();

/** Writes the blocks among the batch's squares, with the tree's corner at x,y. */
export function writeBatch(squares: i32, x: f64, y: f64): void {
  const placesEnd = BATCH + squares * PLACE_BYTES;
  for (let place = BATCH, at = placesEnd; place < placesEnd; place += PLACE_BYTES) {
    // The tag is a block's planes, or 0 for four quarters: see core/cells/packed-tree.ts.
    const bytes = load<i32>(at) * BLOCK_PLANE_BYTES;
    // Cells in states that the rule lacks must not be dropped unnoticed.
    if (bytes > planes * BLOCK_PLANE_BYTES) unreachable();
    at += sizeof<u32>();
    if (bytes) {
      for (let offset = 0; offset < planes * BLOCK_PLANE_BYTES; offset += sizeof<u64>()) {
        store<u64>(BLOCK + offset, offset < bytes ? load<u64>(at + offset) : 0);
      }
      writeBlock(x + load<i32>(place), y + load<i32>(place, 4), BLOCK_SIZE);
    }
    at += bytes ? bytes : QUARTERS_BYTES;
  }
}
