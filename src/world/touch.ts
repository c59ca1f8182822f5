import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import type { Rule } from '../core/rules/rule.ts';

/** The state that a tap or a stroke gives cells, when it begins on one that is in state `found`. */
export function stateAfterTouch(found: State, chosen: State, rule: Rule): State {
  // The rule may have changed while the command was on its way.
  const state = chosen < rule.states ? chosen : ALIVE;
  return found === state ? DEAD : state;
}
