import {
  BLOCK_SIZE,
  occupiedRow,
  planesFor,
  planesOf,
  setInBlock,
  stateInBlock,
  type Block,
} from './block.ts';
import { ALIVE, DEAD, type State } from './cell.ts';
import type { Cells } from './cells.ts';
import { fold, join, SQUARES, type Square } from './quadtree.ts';

/** Drops the cells that a rule of so many states has no state for. */
export function keepStatesBelow(states: number, cells: Cells): Cells {
  const rows = planesFor(states) * BLOCK_SIZE;
  return mapBlocks(cells, (block) => {
    const highestPossible = 2 ** (planesOf(block) - 1);
    if (highestPossible < states) return block;
    const kept = block.slice(0, rows);
    for (let y = 0; y < BLOCK_SIZE; y++) {
      const dropped = olderThan(states - 2, block, y);
      for (let row = y + BLOCK_SIZE; row < rows; row += BLOCK_SIZE) kept[row]! &= ~dropped;
    }
    return kept;
  });
}

/** The cells of a row whose age is above `age`, compared a plane at a time from the lowest bit. */
function olderThan(age: number, block: Block, y: number): number {
  let older = 0;
  for (let row = y + BLOCK_SIZE; row < block.length; row += BLOCK_SIZE, age >>= 1) {
    older = age & 1 ? older & block[row]! : older | block[row]!;
  }
  return older;
}

/** @param change gives a state that is no higher, for any but 0. */
export function mapStates(cells: Cells, change: (state: State) => State): Cells {
  return mapBlocks(cells, (block) => mapBlock(block, change));
}

/** The cells in odd states, all as state 1. */
export function oddCells(cells: Cells): Cells {
  // The second plane holds the lowest bit of a state less 1.
  return mapBlocks(cells, (block) =>
    block.slice(0, BLOCK_SIZE).map((_, y) => occupiedRow(block, y) & ~(block[BLOCK_SIZE + y] ?? 0)),
  );
}

function mapBlock(block: Block, change: (state: State) => State): Block {
  const changed = block.slice();
  for (let y = 0; y < BLOCK_SIZE; y++) {
    for (let x = 0; x < BLOCK_SIZE; x++) {
      const state = stateInBlock(block, x, y);
      if (state !== DEAD) setInBlock(changed, 1 << x, y, change(state));
    }
  }
  return changed;
}

function mapBlocks(cells: Cells, change: (block: Block) => Block): Cells {
  const ofBlock = (block: Block): Square => SQUARES.nodeOf(change(block));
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
