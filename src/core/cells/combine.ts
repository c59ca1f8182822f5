import { MAX_STATES } from '../limits.ts';
import {
  BLOCK_SIZE,
  lowestBit,
  occupiedRow,
  planesFor,
  setInBlock,
  stateInBlock,
  type Block,
} from './block.ts';
import type { State } from './cell.ts';
import type { Cells } from './cells.ts';
import { overlay } from './overlay.ts';
import { isBlock, join, type Square } from './quadtree.ts';
import { realign } from './realign.ts';

/** Decides a cell from its state in two arrangements. It is not asked where both are 0. */
export type Combination = (lower: State, upper: State) => State;

/** Both together, cell by cell. It visits every cell, so it is for pieces and not for worlds. */
export function combine(under: Cells, over: Cells, combination: Combination): Cells {
  const frame = overlay(under, over);
  const visit = (lower: Square, upper: Square): Square => {
    const either = lower ?? upper;
    if (!either) return null;
    if (isBlock(either)) {
      return combineBlocks(lower as Block | null, upper as Block | null, combination);
    }
    const quarter = (slot: number): Square =>
      visit((lower?.[slot] ?? null) as Square, (upper?.[slot] ?? null) as Square);
    return join(quarter(0), quarter(1), quarter(2), quarter(3));
  };
  const [lower, upper] = [under, over].map((cells) => realign(cells, frame, frame.level).root);
  return { ...frame, root: visit(lower!, upper!) };
}

const NO_BLOCK: Block = new Uint32Array();

function combineBlocks(under: Block | null, over: Block | null, combination: Combination): Square {
  const [lower, upper] = [under ?? NO_BLOCK, over ?? NO_BLOCK];
  const block = new Uint32Array(planesFor(MAX_STATES) * BLOCK_SIZE);
  let highest = 0;
  for (let y = 0; y < BLOCK_SIZE; y++) {
    for (let bits = occupiedRow(lower, y) | occupiedRow(upper, y); bits; bits &= bits - 1) {
      const x = lowestBit(bits);
      const state = combination(stateInBlock(lower, x, y), stateInBlock(upper, x, y));
      setInBlock(block, 1 << x, y, state);
      highest = Math.max(highest, state);
    }
  }
  return highest ? block.slice(0, planesFor(highest + 1) * BLOCK_SIZE) : null;
}
