// What becomes of cells when they pass from one rule to another.

import { ALIVE, DEAD, type State } from '../cells/cell.ts';
import type { Cells } from '../cells/cells.ts';
import { keepStatesBelow, mapStates, oddCells } from '../cells/states.ts';
import { isRuleFile } from './rule-source.ts';
import { liveRuleOf, type Rule } from './rule.ts';

interface Ruled {
  readonly rule: Rule;
  readonly cells: Cells;
}

/** History's state for those of Super that are more than dead or alive: gates and trails. */
const NEAREST_IN_HISTORY: Partial<Record<State, State>> = { 7: 3, 8: 4, 10: 2, 12: 2 };

/** The cells that count as population: in History and Super the odd ones, and otherwise all. */
export function liveCellsOf({ rule, cells }: Ruled): Cells {
  return rule.kind === 'history' ? oddCells(cells) : cells;
}

/** A pattern of History or Super without its marks, in the rule that it is the History of. */
export function withoutMarks<Some extends Ruled>(pattern: Some): Some {
  return { ...pattern, rule: liveRuleOf(pattern.rule), cells: liveCellsOf(pattern) };
}

/**
 * What is alive stays alive, and no dying cell is taken for a mark. Other states stay as they are,
 * even if `to` lacks them: a rule file with room for marks may well be a variant of History.
 */
export function convertCells({ rule: from, cells }: Ruled, to: Rule): Cells {
  if (from.kind !== 'history') {
    return to.kind === 'history' && from.kind !== 'table' ? keepStatesBelow(2, cells) : cells;
  }
  if (to.kind === 'history' && to.states < from.states) {
    const nearest = (state: State): State =>
      state < to.states ? state : (NEAREST_IN_HISTORY[state] ?? (state % 2 ? ALIVE : DEAD));
    return keepStatesBelow(to.states, mapStates(cells, nearest));
  }
  const keepsMarks = to.kind === 'history' || (isRuleFile(to.source) && to.states >= from.states);
  return keepsMarks ? cells : oddCells(cells);
}
