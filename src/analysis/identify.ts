import { boundsOf, populationOf } from '../core/cells/cells.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { withoutMarks } from '../core/rules/convert-cells.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import type { AnalysisContext } from './context.ts';
import { unwrappedCycle } from './cycle-on-board.ts';
import { cycleOf, type Cycle } from './cycle.ts';
import { nonRepeating, repeating, type ObjectIdentity } from './identity.ts';
import { cycleInRange } from './in-range.ts';
import { IDENTIFY_LIMIT, LONGEST_SPAN } from './limits.ts';
import { runUntilRepeat } from './recurrence.ts';
import { shapeOf } from './shape.ts';
import { identifyWalled, wallsMatter } from './walls.ts';

/** What a whole pattern is. One that only turns into something periodic is `unknown`. */
export function identify(
  pattern: Pattern,
  context: AnalysisContext,
  limit = IDENTIFY_LIMIT,
): ObjectIdentity {
  const { cells, topology, rule } = pattern;
  if (rule.kind === 'history') {
    const identity = identify(withoutMarks(pattern), context, limit);
    const differs = wallsMatter(pattern, identity.period || identity.generations!, context);
    return differs ? identifyWalled(pattern, context, limit) : identity;
  }
  const run = context.run(pattern);
  if (populationOf(cells) === 0n) return nonRepeating('dies', 0);

  if (rule.kind === 'larger-than-life' && isUnbounded(topology)) {
    // Its periods are long, and its generations dear.
    const known = context.catalogueFor(rule).recall(shapeOf(cells, boundsOf(cells)));
    if (known && known.period <= limit) return known;
  }

  const motion = runUntilRepeat(run, limit, {
    mayMove: isUnbounded(topology) || topology.kind === 'torus',
  });
  const ending = nonRepeating(run.population() === 0 ? 'dies' : 'unknown', run.generation);
  // The objects of a rule table have no names or codes.
  if (rule.kind === 'table') return motion ? repeating(motion) : ending;
  const catalogue = context.catalogueFor(rule);
  const shape = shapeOf(cells, boundsOf(cells));
  if (!motion) return { ...ending, name: catalogue.nameOfNonRepeating(shape) };
  const known = catalogue.recall(shape);
  if (known?.period === motion.period) return known;
  // What needs a board's edges to repeat is no object of the open plane, so it has no code.
  if (rule.kind === 'larger-than-life') {
    const inRange = cycleInRange(shape, rule, motion);
    return inRange ? catalogue.identityOf(inRange) : repeating(motion);
  }
  const cycle = cycleOf(shape, rule, motion.period);
  if (cycle?.period === motion.period) return catalogue.identityOf(cycle);
  const unwrapped = acrossTheEdge(pattern, rule, motion.period);
  return unwrapped ? catalogue.identityOf(unwrapped) : repeating(motion);
}

/** The cycle of a single object that lies over the edge of a torus. */
function acrossTheEdge(
  { cells, topology }: Pattern,
  rule: LifeLikeRule,
  period: number,
): Cycle | undefined {
  if (topology.kind !== 'torus') return undefined;
  const { x, y } = boundsOf(cells);
  // A torus looks the same from any cell, so any origin will do.
  return unwrappedCycle(shapeOf(cells, { x, y }), rule, topology, Math.min(period, LONGEST_SPAN));
}
