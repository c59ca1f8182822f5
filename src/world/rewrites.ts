import { moveCells, NO_CELLS, type Cells } from '../core/cells/cells.ts';
import { erase } from '../core/cells/crop.ts';
import { overlay } from '../core/cells/overlay.ts';
import { seededRandom, soup } from '../core/cells/soup.ts';
import { keepStatesBelow } from '../core/cells/states.ts';
import { intersection, isEmptyBox, middlePart, type Box } from '../core/geometry/box.ts';
import type { Symmetry } from '../core/geometry/symmetry.ts';
import { symmetricSoup } from '../core/geometry/symmetric-soup.ts';
import { boardBox, type Topology } from '../core/geometry/topology.ts';
import { keepOnBoard } from '../core/geometry/keep-on-board.ts';
import { BOARD_SIDES } from '../core/limits.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { convertCells } from '../core/rules/convert-cells.ts';
import type { Rulestring } from '../core/rules/rule-notation.ts';
import type { Edit } from './timeline/edit.ts';
import { unpackFrame } from './timeline/packed-frame.ts';

const LONGEST_OPEN_SOUP = 2048n;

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

/** The pattern as an edit leaves it. An engine can make the same of a stamp, in place. */
export function rewritten(pattern: Pattern, edit: Exclude<Edit, { type: 'draw' }>): Pattern {
  switch (edit.type) {
    case 'place': {
      const under = edit.clear ? erase(pattern.cells, edit.clear) : pattern.cells;
      return { ...pattern, cells: overlay(under, cellsThatFit(pattern, edit.cells)) };
    }
    case 'reshape': {
      const { rule = pattern.rule, topology = pattern.topology, shift } = edit;
      const cells = convertCells(pattern, rule);
      const moved = shift ? moveCells(cells, shift.x, shift.y) : cells;
      // Looking at their states would unpack them all.
      const fitting =
        rule.states < pattern.rule.states
          ? cellsThatFit({ rule, topology }, moved)
          : keepOnBoard(topology, moved);
      return { ...pattern, rule, topology, cells: fitting };
    }
    case 'merged':
      return unpackFrame(edit.result);
  }
}

export function cellsThatFit({ rule, topology }: Rulestring, cells: Cells): Cells {
  return keepStatesBelow(rule.states, keepOnBoard(topology, cells));
}
