// Edits in History and Super that change which cells live, and leave the marks where they are.

import { ALIVE, DEAD, type State } from '../cells/cell.ts';
import type { Cells } from '../cells/cells.ts';
import { combine } from '../cells/combine.ts';
import { highestState, mapStates } from '../cells/states.ts';
import { afterBirth, afterDeath, isMark, isOdd } from './history-step.ts';

const WAS_ALIVE = 2;

/** What a cell is once `upper` is put on `lower`: as alive as the one, and as marked as the other. */
export function keepingMark(lower: State, upper: State): State {
  if (upper > WAS_ALIVE || !isMark(lower)) return upper;
  if (isOdd(lower) === isOdd(upper)) return lower;
  return isOdd(lower) ? afterDeath(lower) : afterBirth(lower, ALIVE);
}

/** The same marks, with just the cells of `live` alive. */
export function withLiveCells(cells: Cells, live: Cells): Cells {
  // Super's ships of one colour keep it.
  const colour = highestState(
    mapStates(cells, (state) => (isOdd(state) && !isMark(state) ? state : DEAD)),
  );
  return combine(cells, live, (lower, upper) => {
    if (upper === DEAD) return isOdd(lower) ? afterDeath(lower) : lower;
    return isOdd(lower) ? lower : afterBirth(lower, colour || ALIVE);
  });
}

/** Two live cells cancel out, and so do two like marks. */
export function toggledMark(lower: State, upper: State): State {
  if (isOdd(lower) && isOdd(upper)) return isMark(lower) ? afterDeath(lower) : DEAD;
  if (lower === upper) return DEAD;
  return isOdd(lower) && upper === WAS_ALIVE ? lower : keepingMark(lower, upper);
}
