import type { AshFinder } from '../analysis/ash-finder.ts';
import { cellsAfter, type Ash, type PlacedCycle } from '../analysis/ash.ts';
import { firstGeneration } from '../analysis/recurrence.ts';
import type { EngineRun } from '../analysis/run.ts';
import { movedToOrigin, boundsOfShape, lookUpIn } from '../analysis/shape.ts';
import type { Cells } from '../core/cells/cells.ts';
import { NEIGHBOUR_OFFSETS } from '../core/rules/neighbourhood.ts';

/** In generations: chaos holds the cells of a block now and then, but not for this long. */
const SHORTEST_STAY = 8;

/** The generation of `start` from which an object of its ash is there, with nothing touching it. */
export function appearedAt(
  object: PlacedCycle,
  { origin, seenAt }: Pick<Ash, 'origin' | 'seenAt'>,
  start: Cells,
  run: EngineRun,
  finder: AshFinder,
): number {
  const standsClear = (): boolean => {
    const shape = cellsAfter(object, run.generation - seenAt);
    const { left, top } = boundsOfShape(shape);
    const own = lookUpIn(movedToOrigin(shape));
    const cells = finder.cellsOf(run, origin);
    const isAsAlone = (x: number, y: number): boolean =>
      !cells.stateAt(x, y) === !own(x - left, y - top);
    return shape.every(
      ({ x, y }) =>
        isAsAlone(x, y) && NEIGHBOUR_OFFSETS.every(([dx, dy]) => isAsAlone(x + dx, y + dy)),
    );
  };
  return firstGeneration(start, run, seenAt, () => {
    for (let stay = 0; stay < SHORTEST_STAY; stay++, run.advance(1)) {
      if (!standsClear()) return false;
    }
    return true;
  });
}
