import { intersection, isEmptyBox, type Box } from '../core/box.ts';
import type { Point } from '../core/cell.ts';
import { countBlocks, moveCells, NO_CELLS, type Cells } from '../core/cells.ts';
import { erase } from '../core/crop.ts';
import { BOARD_SIDES } from '../core/limits.ts';
import { overlay } from '../core/overlay.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import type { Rulestring } from '../core/rule-notation.ts';
import { seededRandom, soup } from '../core/soup.ts';
import { keepStatesBelow } from '../core/states.ts';
import { symmetricSoup, type Symmetry } from '../core/symmetry.ts';
import { boardBox, keepOnBoard, type Topology } from '../core/topology.ts';
import type { Edit } from './timeline/era.ts';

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
  const middle = middlePart(near, LONGEST_OPEN_SOUP);
  const board = boardBox(topology, middle);
  const most = BigInt(BOARD_SIDES.most);
  const seen = board.width > most || board.height > most ? intersection(board, middle) : board;
  const area = isEmptyBox(seen) ? middlePart(board, LONGEST_OPEN_SOUP) : seen;
  const random = seededRandom(seed);
  return symmetry ? symmetricSoup(area, density, random, symmetry) : soup(area, density, random);
}

function middlePart({ x, y, width, height }: Box, side: bigint): Box {
  const [extraX, extraY] = [width > side ? width - side : 0n, height > side ? height - side : 0n];
  return { x: x + extraX / 2n, y: y + extraY / 2n, width: width - extraX, height: height - extraY };
}

/** Another rule, another board, or both. */
export interface Reshape extends Partial<Rulestring> {
  /** How far the cells move first, to lie in the middle of the board. A replay needs it too. */
  readonly shift?: Point;
}

/** Keeps the cells that the new board has room for and the new rule has a state for. */
export function reshaping(to: Reshape): Edit {
  const rewrite = (pattern: Pattern): Pattern => {
    const { rule = pattern.rule, topology = pattern.topology } = to;
    const moved = to.shift ? moveCells(pattern.cells, to.shift.x, to.shift.y) : pattern.cells;
    return { ...pattern, rule, topology, cells: thatFit({ rule, topology }, moved) };
  };
  return { rewrite, bytes: 0 };
}

/** Leaves out the cells that lie off the board, or in a state that the rule lacks. */
export function placing(cells: Cells, clear?: Box): Edit {
  const rewrite = (pattern: Pattern): Pattern => {
    const under = clear ? erase(pattern.cells, clear) : pattern.cells;
    return { ...pattern, cells: overlay(under, thatFit(pattern, cells)) };
  };
  return { rewrite, bytes: Number(countBlocks(cells)) * BLOCK_BYTES };
}

function thatFit({ rule, topology }: Rulestring, cells: Cells): Cells {
  return keepStatesBelow(rule.states, keepOnBoard(topology, cells));
}
