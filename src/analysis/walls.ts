// History and Super are analysed by their live cells. Only walls can make those behave otherwise
// than in the plain rule, and most walls are labels that nothing ever touches.

import { ALIVE, DEAD } from '../core/cells/cell.ts';
import { sameCells } from '../core/cells/same-cells.ts';
import { mapStates, oddCells } from '../core/cells/states.ts';
import type { Pattern } from '../core/pattern.ts';
import { withoutMarks } from '../core/rules/convert-cells.ts';
import { WALL } from '../core/rules/history.ts';
import type { AnalysisContext } from './context.ts';
import { nonRepeating, repeating, type ObjectIdentity } from './identity.ts';
import { MAX_POPULATION } from './limits.ts';

/** Whether the live cells are elsewhere, after so many generations, than without the walls. */
export function wallsMatter(
  pattern: Pattern,
  generations: number,
  context: AnalysisContext,
): boolean {
  if (!mapStates(pattern.cells, (state) => (state === WALL ? ALIVE : DEAD)).root) return false;
  const [walled, free] = [pattern, withoutMarks(pattern)].map((each) => {
    const run = context.run(each);
    run.advance(generations);
    return oddCells(run.engine.snapshot());
  });
  return !sameCells(walled!, free!);
}

/** What needs its walls is no object of the plain rule, so it has no name and no code. */
export function identifyWalled(
  pattern: Pattern,
  context: AnalysisContext,
  limit: number,
): ObjectIdentity {
  const run = context.run(pattern);
  const [start, population] = [oddCells(pattern.cells), run.population()];
  while (run.generation < limit && run.population() <= MAX_POPULATION) {
    run.advance(1);
    if (run.population() === 0) return nonRepeating('dies', run.generation);
    if (run.population() === population && sameCells(start, oddCells(run.engine.snapshot()))) {
      return repeating({ period: run.generation, dx: 0, dy: 0 });
    }
  }
  return nonRepeating('unknown', run.generation);
}
