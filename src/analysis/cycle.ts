import type { Motion } from '../core/geometry/motion.ts';
import { asLifeLike, type LifeLikeRule } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import { runUntilRepeat } from './recurrence.ts';
import { EngineRun } from './run.ts';
import { cellsOfShape, moveShape, type Shape } from './shape.ts';
import { stepShape } from './sweep.ts';

/** One period of something that repeats. */
export interface Cycle extends Motion {
  readonly phases: readonly Shape[];
}

/** The most cells that a cycle keeps, over all its phases. */
const MAX_CYCLE_CELLS = 2 ** 20;

/**
 * Absent unless the shape, left alone, comes back within `limit` generations.
 *
 * @param spare an unbounded engine of its rule, which is free to be loaded with it.
 */
export function cycleOf(shape: Shape, spare: Engine, limit: number): Cycle | undefined {
  spare.load(cellsOfShape(shape), 0n);
  const motion = runUntilRepeat(new EngineRun(spare), limit);
  return motion && cycleFrom(shape, motion, asLifeLike(spare.rule));
}

function cycleFrom(shape: Shape, motion: Motion, rule: LifeLikeRule): Cycle | undefined {
  const phases = [shape];
  for (let kept = shape.length; kept <= MAX_CYCLE_CELLS; kept += phases.at(-1)!.length) {
    if (phases.length === motion.period) return { ...motion, phases };
    phases.push(stepShape(phases.at(-1)!, rule));
  }
  return undefined;
}

/** The cells some generations after the first phase, or before it. */
export function phaseAfter({ period, dx, dy, phases }: Cycle, generations: number): Shape {
  const laps = Math.floor(generations / period);
  return moveShape(phases[generations - laps * period]!, laps * dx, laps * dy);
}
