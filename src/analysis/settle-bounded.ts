import { sameCells } from '../core/cells/same-cells.ts';
import type { Pattern } from '../core/pattern.ts';
import { asLifeLike } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import { noAsh, type Ash } from './ash.ts';
import { cycleOnBoard } from './cycle-on-board.ts';
import type { Cycle } from './cycle.ts';
import { LONGEST_SPAN, MAX_POPULATION } from './limits.ts';
import { runUntilRepeat, firstGeneration } from './recurrence.ts';
import { separate } from './separate.ts';
import { ShapeTopology } from './shape-topology.ts';
import { shapeOf, type Shape } from './shape.ts';

/** What has settled just at the limit is given this many generations to show it. */
const LAST_WAIT = 4096;

/**
 * A board with edges has settled when all of it repeats.
 *
 * @param engine holds the pattern at generation 0. If it does not settle, it is left at the end.
 */
export function settleBounded(pattern: Pattern, engine: Engine, limit: number): Ash | undefined {
  const period = findPeriod(engine, limit);
  if (!period) return undefined;

  const ash = takeApart(engine, period);
  const last = Number(engine.generation) - period;
  engine.load(pattern.cells, 0n);
  const since = firstGeneration(engine, last, () => {
    const cells = engine.snapshot();
    engine.advance(BigInt(period));
    return sameCells(cells, engine.snapshot());
  });
  return { ...ash, since };
}

/** Brent's method: wait for the present to come back, and wait twice as long each time. */
function findPeriod(engine: Engine, limit: number): number | undefined {
  for (let wait = 16; engine.population() <= MAX_POPULATION; wait *= 2) {
    const isLast = engine.generation >= limit;
    const left = isLast ? LAST_WAIT : limit - Number(engine.generation);
    const period = runUntilRepeat(engine, Math.min(wait, left))?.period;
    if (engine.population() === 0n) {
      engine.advance(1n);
      return 1;
    }
    if (period || isLast) return period;
  }
  return undefined;
}

function takeApart(engine: Engine, period: number): Omit<Ash, 'since'> {
  const [rule, topology] = [asLifeLike(engine.rule), engine.topology];
  const now = Number(engine.generation);
  if (engine.population() === 0n) return noAsh(now);
  const { x, y } = engine.bounds();
  const origin = { x: topology.width ? 0n : x, y: topology.height ? 0n : y };
  const whole = shapeOf(engine.snapshot(), origin);
  const span = Math.min(period, LONGEST_SPAN);
  const separation = separate(whole, rule, new ShapeTopology(topology), span);

  const objects: Cycle[] = [];
  const edgeDependent: Shape[] = [];
  for (const shape of separation?.objects ?? [whole]) {
    const cycle = cycleOnBoard(shape, rule, topology, span);
    if (cycle && period % cycle.period === 0) objects.push(cycle);
    else edgeDependent.push(shape);
  }
  return { period, origin, seenAt: now + (separation?.after ?? 0), objects, edgeDependent };
}
