import {
  BLOCK_SIZE,
  isEmptyBlock,
  planesFor,
  planesOf,
  setInBlock,
  stateInBlock,
  type Block,
} from './block.ts';
import { ALIVE, DEAD, type State } from './cell.ts';
import type { Cells } from './cells.ts';
import { fold, join, type Square } from './quadtree.ts';

/** Drops the dying cells that a rule of so many states has no state for. */
export function keepStatesBelow(states: number, cells: Cells): Cells {
  const rows = planesFor(states) * BLOCK_SIZE;
  const ofBlock = (block: Block): Square => {
    const highestPossible = 2 ** (planesOf(block) - 1);
    if (highestPossible < states) return block;
    const kept = block.slice();
    for (let y = 0; y < BLOCK_SIZE; y++) {
      for (let x = 0; x < BLOCK_SIZE; x++) {
        if (stateInBlock(block, x, y) >= states) setInBlock(kept, 1 << x, y, DEAD);
      }
    }
    return isEmptyBlock(kept) ? null : kept.slice(0, rows);
  };
  const root = fold<Square>(cells.root, cells.level, null, ofBlock, (parts) => join(...parts));
  return { ...cells, root };
}

export function highestState({ root, level }: Cells): State {
  return fold(root, level, DEAD, highestInBlock, (quarters) => Math.max(...quarters));
}

function highestInBlock(block: Block): State {
  let highest = ALIVE;
  if (planesOf(block) === 1) return highest;
  for (let y = 0; y < BLOCK_SIZE; y++) {
    for (let x = 0; x < BLOCK_SIZE; x++) highest = Math.max(highest, stateInBlock(block, x, y));
  }
  return highest;
}
