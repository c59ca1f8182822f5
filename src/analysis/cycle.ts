import type { Motion } from '../core/geometry/motion.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import { findMotion } from './recurrence.ts';
import { moveShape, sameShape, type Shape } from './shape.ts';
import { stepShape } from './sweep.ts';

/** One period of something that repeats. */
export interface Cycle extends Motion {
  readonly phases: readonly Shape[];
}

/** The most cells that a cycle keeps, over all its phases. */
export const MAX_CYCLE_CELLS = 2 ** 20;

/**
 * Absent unless the shape, left alone, comes back within `limit` generations. For the small objects
 * of a world, whose phases are wanted, and which an engine would take longer to load than to run.
 */
export function cycleOf(shape: Shape, rule: LifeLikeRule, limit: number): Cycle | undefined {
  const phases = [shape];
  let kept = 0;
  const motion = findMotion(limit, {
    step() {
      kept += phases.at(-1)!.length;
      phases.push(stepShape(phases.at(-1)!, rule));
      return phases.at(-1)!.length > 0 && kept <= MAX_CYCLE_CELLS;
    },
    shift() {
      const now = phases.at(-1)!;
      const [dx, dy] = [now[0]!.x - shape[0]!.x, now[0]!.y - shape[0]!.y];
      return sameShape(shape, now, dx, dy) ? { dx, dy } : undefined;
    },
  });
  return motion && { ...motion, phases: phases.slice(0, -1) };
}

/** The cells some generations after the first phase, or before it. */
export function phaseAfter({ period, dx, dy, phases }: Cycle, generations: number): Shape {
  const laps = Math.floor(generations / period);
  return moveShape(phases[generations - laps * period]!, laps * dx, laps * dy);
}
