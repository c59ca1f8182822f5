import { ALIVE, DEAD } from '../core/cells/cell.ts';
import { isOnBoard } from '../core/geometry/topology.ts';
import { nextStoredState } from '../core/rules/life-like.ts';
import { isAlive } from '../core/rules/rule.ts';
import type { Shape, ShapeCell } from './shape.ts';
import { wallsOf, type Surroundings } from './surroundings.ts';
import { CENTRE, neighboursIn, sweep } from './sweep.ts';

/** What the next generation changes, placed from the centre of some surroundings. */
export interface Forecast {
  readonly births: Shape;
  readonly deaths: Shape;
}

export function forecast(surroundings: Surroundings): Forecast {
  const { shape, rule, topology, generation, centre, radius } = surroundings;
  const odd = generation % 2n !== 0n;
  const births: ShapeCell[] = [];
  const deaths: ShapeCell[] = [];
  const isWalled = wallsOf(surroundings);
  sweep(shape, (x, y, patch) => {
    // The outermost cells have neighbours that were not seen.
    if (Math.max(Math.abs(x), Math.abs(y)) >= radius) return;
    const state = patch[CENTRE]?.state ?? DEAD;
    const next = isWalled(x, y, state === ALIVE)
      ? DEAD
      : nextStoredState(rule, state, neighboursIn(patch), odd);
    if (isAlive(rule, state) === isAlive(rule, next)) return;
    if (!isOnBoard(topology, { x: centre.x + BigInt(x), y: centre.y + BigInt(y) })) return;
    (isAlive(rule, next) ? births : deaths).push({ x, y, state: ALIVE });
  });
  return { births, deaths };
}
