import { sameCells } from '../core/cells/same-cells.ts';
import type { Pattern } from '../core/pattern.ts';
import { asLifeLike } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import type { Ash, PlacedCycle, Proof } from './ash.ts';
import { cycleOnBoard } from './cycle-on-board.ts';
import { LONGEST_SPAN, MAX_POPULATION } from './limits.ts';
import { runUntilRepeat, firstGeneration } from './recurrence.ts';
import type { EngineRun } from './run.ts';
import { separate } from './separate.ts';
import { ShapeTopology } from './shape-topology.ts';
import { shapeOf, type Shape } from './shape.ts';

/** What has settled just at the limit is given this many generations to show it. */
const LAST_WAIT = 4096;

/**
 * A board with edges has settled when all of it repeats.
 *
 * @param run holds the pattern at generation 0. If it does not settle, it is left at the end.
 */
export function settleBounded(pattern: Pattern, run: EngineRun, limit: number): Ash | undefined {
  const { engine } = run;
  const period = findPeriod(run, limit);
  if (!period) return undefined;

  const ash = takeApart(engine, period);
  const since = firstGeneration(pattern.cells, run, run.generation - period, () => {
    const cells = engine.snapshot();
    run.advance(period);
    return sameCells(cells, engine.snapshot());
  });
  if (run.generation > since) engine.load(pattern.cells, 0n);
  run.advance(since - run.generation);
  return { ...ash, since, population: run.population() };
}

/** Brent's method: wait for the present to come back, and wait twice as long each time. */
function findPeriod(run: EngineRun, limit: number): number | undefined {
  for (let wait = 16; run.population() <= MAX_POPULATION; wait *= 2) {
    const isLast = run.generation >= limit;
    const left = isLast ? LAST_WAIT : limit - run.generation;
    const period = runUntilRepeat(run, Math.min(wait, left))?.period;
    if (run.population() === 0) {
      run.advance(1);
      return 1;
    }
    if (period || isLast) return period;
  }
  return undefined;
}

function takeApart(engine: Engine, period: number): Proof {
  const [rule, topology] = [asLifeLike(engine.rule), engine.topology];
  const now = Number(engine.generation);
  const { x, y } = engine.bounds();
  const origin = { x: topology.width ? 0n : x, y: topology.height ? 0n : y };
  const whole = shapeOf(engine.snapshot(), origin);
  const span = Math.min(period, LONGEST_SPAN);
  const separation = separate(whole, rule, new ShapeTopology(topology), span);

  const objects: PlacedCycle[] = [];
  const edgeDependent: Shape[] = [];
  for (const shape of separation?.objects ?? [whole]) {
    const cycle = cycleOnBoard(shape, rule, topology, span);
    if (cycle && period % cycle.period === 0) objects.push({ cycle, x: 0, y: 0 });
    else edgeDependent.push(shape);
  }
  return { period, origin, seenAt: now + (separation?.after ?? 0), objects, edgeDependent };
}
