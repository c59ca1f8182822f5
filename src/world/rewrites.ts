import {
  BLOCK_SIZE,
  isEmptyBlock,
  planesFor,
  planesOf,
  stateInBlock,
  type Block,
} from '../core/block.ts';
import { intersection, isEmptyBox, type Box } from '../core/box.ts';
import { countBlocks, NO_CELLS, type Cells } from '../core/cells.ts';
import { erase } from '../core/crop.ts';
import { highestState } from '../core/highest-state.ts';
import { overlay } from '../core/overlay.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { fold, join, type Square } from '../core/quadtree.ts';
import type { Rulestring } from '../core/rule-notation.ts';
import { seededRandom, soup } from '../core/soup.ts';
import { symmetricSoup, type Symmetry } from '../core/symmetry.ts';
import { gridBox, keepOnBoard, type Topology } from '../core/topology.ts';
import type { Edit } from './timeline/era.ts';

/** The sides of a board that the app makes; a file may bring a larger one. */
export const BOARD_SIDES = { least: 3, most: 4096 };

const LONGEST_OPEN_SOUP = 2048n;

/** What a block and its share of the tree take, roughly. */
const BLOCK_BYTES = 300;

/** The same rule and board, with other cells and no past. */
export function startOver({ rule, topology }: Rulestring, cells: Cells = NO_CELLS): Pattern {
  return createPattern({ rule, topology, cells });
}

export function randomCells(
  topology: Topology,
  near: Box,
  density: number,
  seed: number,
  symmetry?: Symmetry,
): Cells {
  const middle = middleOf(near, LONGEST_OPEN_SOUP);
  const board = gridBox(topology, middle);
  const most = BigInt(BOARD_SIDES.most);
  const seen = board.width > most || board.height > most ? intersection(board, middle) : board;
  const area = isEmptyBox(seen) ? middleOf(board, LONGEST_OPEN_SOUP) : seen;
  const random = seededRandom(seed);
  return symmetry ? symmetricSoup(area, density, random, symmetry) : soup(area, density, random);
}

function middleOf({ x, y, width, height }: Box, side: bigint): Box {
  const [extraX, extraY] = [width > side ? width - side : 0n, height > side ? height - side : 0n];
  return { x: x + extraX / 2n, y: y + extraY / 2n, width: width - extraX, height: height - extraY };
}

/** Keeps the cells that the new board has room for and the new rule has a state for. */
export function reshape(pattern: Pattern, to: Partial<Rulestring>): Pattern {
  const { rule = pattern.rule, topology = pattern.topology } = to;
  const kept = keepOnBoard(topology, pattern.cells);
  const cells = rule.states < pattern.rule.states ? withStatesBelow(rule.states, kept) : kept;
  return { ...pattern, rule, topology, cells };
}

/** Leaves out the cells that lie off the board, or in a state that the rule lacks. */
export function placing(cells: Cells, clear?: Box): Edit {
  const rewrite = (pattern: Pattern): Pattern => {
    const { states } = pattern.rule;
    const onBoard = keepOnBoard(pattern.topology, cells);
    const over = highestState(onBoard) < states ? onBoard : withStatesBelow(states, onBoard);
    const under = clear ? erase(pattern.cells, clear) : pattern.cells;
    return { ...pattern, cells: overlay(under, over) };
  };
  return { rewrite, bytes: Number(countBlocks(cells)) * BLOCK_BYTES };
}

function withStatesBelow(states: number, cells: Cells): Cells {
  const ofBlock = (block: Block): Square => {
    const kept = block.slice();
    for (let y = 0; y < BLOCK_SIZE; y++) {
      for (let x = 0; x < BLOCK_SIZE; x++) {
        if (stateInBlock(block, x, y) < states) continue;
        for (let plane = 0; plane < planesOf(block); plane++) {
          kept[plane * BLOCK_SIZE + y]! &= ~(1 << x);
        }
      }
    }
    return isEmptyBlock(kept) ? null : kept.slice(0, planesFor(states) * BLOCK_SIZE);
  };
  const root = fold<Square>(cells.root, cells.level, null, ofBlock, (parts) => join(...parts));
  return { ...cells, root };
}
