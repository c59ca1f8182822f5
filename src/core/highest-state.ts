import { BLOCK_SIZE, planesOf, stateInBlock, type Block } from './block.ts';
import { ALIVE, DEAD, type State } from './cell.ts';
import type { Cells } from './cells.ts';
import { fold } from './quadtree.ts';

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
