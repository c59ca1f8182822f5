import type { Motion } from '../core/geometry/motion.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import { moveShape, sameShape, type Shape } from './shape.ts';
import { stepShape } from './sweep.ts';

/** One period of something that repeats. */
export interface Cycle extends Motion {
  readonly phases: readonly Shape[];
}

/** The most cells that a cycle keeps, over all its phases. */
const MAX_CYCLE_CELLS = 2 ** 20;

/**
 * Absent unless the shape, left alone, comes back within `limit` generations. For the many small
 * objects of a world, whose phases are wanted; a whole pattern goes to `runUntilRepeat`.
 */
export function cycleOf(shape: Shape, rule: LifeLikeRule, limit: number): Cycle | undefined {
  const phases = [shape];
  for (let kept = shape.length; phases.length <= limit && kept <= MAX_CYCLE_CELLS;) {
    const next = stepShape(phases.at(-1)!, rule);
    if (!next[0]) return undefined;
    const [dx, dy] = [next[0].x - shape[0]!.x, next[0].y - shape[0]!.y];
    if (sameShape(shape, next, dx, dy)) return { period: phases.length, dx, dy, phases };
    phases.push(next);
    kept += next.length;
  }
  return undefined;
}

/** The cells some generations after the first phase, or before it. */
export function phaseAfter({ period, dx, dy, phases }: Cycle, generations: number): Shape {
  const laps = Math.floor(generations / period);
  return moveShape(phases[generations - laps * period]!, laps * dx, laps * dy);
}
