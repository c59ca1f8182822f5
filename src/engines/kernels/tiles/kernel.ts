// What the tiles kernel exports, whatever its cells are made of.

import { bitRange, setStates } from '../shared/layout';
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
