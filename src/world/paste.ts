// How cells are put down on others.

import { DEAD } from '../core/cells/cell.ts';
import type { Cells } from '../core/cells/cells.ts';
import { combine, type Combination } from '../core/cells/combine.ts';
import { keepingMark, toggledMark } from '../core/rules/history-edits.ts';
import type { Rule } from '../core/rules/rule.ts';

/**
 * What becomes of the cells under a stamp. `add` leaves them, but for those that it covers; `replace`
 * empties its whole box first; with `toggle`, a cell and its like cancel out.
 */
export type PasteMode = 'add' | 'replace' | 'toggle';

/** The cells of `over` as they are once added to `under`: in History, a mark outlasts its cell. */
export function laidOn(rule: Rule, under: Cells, over: Cells): Cells {
  if (rule.kind !== 'history' || !under.root) return over;
  return combine(under, over, (lower, upper) => upper && keepingMark(lower, upper));
}

/** Both together, less the cells that cancel out. */
export function toggled(rule: Rule, under: Cells, over: Cells): Cells {
  const toggle: Combination =
    rule.kind === 'history' ? toggledMark : (lower, upper) => (lower === upper ? DEAD : upper);
  return combine(under, over, (lower, upper) => (upper ? toggle(lower, upper) : lower));
}
