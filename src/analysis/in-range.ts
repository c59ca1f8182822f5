// Shapes under a Larger than Life rule.

import { DEAD } from '../core/cells/cell.ts';
import type { Motion } from '../core/geometry/motion.ts';
import {
  stateAfterCount,
  sumOf,
  weightOfState,
  weightsOf,
} from '../core/rules/larger-than-life.ts';
import type { LargerThanLifeRule } from '../core/rules/rule.ts';
import type { Cycle } from './cycle.ts';
import { boundsOfShape, moveShape, sameShape, type Shape, type ShapeCell } from './shape.ts';

/** The most additions and places in one period: a tenth of a second or so. */
const MOST_WORK = 2 ** 25;

/** The next generation on the open plane. The rule has no B0. */
export function stepInRange(shape: Shape, rule: LargerThanLifeRule): Shape {
  if (shape.length === 0) return shape;
  const { range } = rule;
  const weights = weightsOf(rule);
  const { left, top, width, height } = reachOf(shape, range);
  const ofDead = weightOfState(rule, DEAD);
  const counts = new Int32Array(width * height).fill(ofDead * sumOf(weights));
  const states = new Uint8Array(counts.length);
  for (const { x, y, state } of shape) {
    const at = (y - top) * width + x - left;
    const more = weightOfState(rule, state) - ofDead;
    states[at] = state;
    for (let dy = -range, index = 0; dy <= range; dy++) {
      for (let dx = -range; dx <= range; dx++) {
        counts[at - dy * width - dx]! += weights[index++]! * more;
      }
    }
  }
  const next: ShapeCell[] = [];
  counts.forEach((count, at) => {
    const state = stateAfterCount(rule, states[at]!, count);
    if (state) next.push({ x: left + (at % width), y: top + Math.floor(at / width), state });
  });
  return next;
}

/** Absent unless the shape moves so on the open plane too, and is small enough to follow. */
export function cycleInRange(
  shape: Shape,
  rule: LargerThanLifeRule,
  motion: Motion,
): Cycle | undefined {
  const phases = [shape];
  for (let work = 0; phases.length <= motion.period;) {
    const phase = phases.at(-1)!;
    if (phase.length === 0) return undefined;
    const { width, height } = reachOf(phase, rule.range);
    work += width * height + phase.length * (2 * rule.range + 1) ** 2;
    if (work > MOST_WORK) return undefined;
    phases.push(stepInRange(phase, rule));
  }
  const returns = sameShape(phases.pop()!, moveShape(shape, motion.dx, motion.dy));
  return returns ? { ...motion, phases } : undefined;
}

function reachOf(shape: Shape, range: number): Record<'left' | 'top' | 'width' | 'height', number> {
  const { left, top, right, bottom } = boundsOfShape(shape);
  return {
    left: left - range,
    top: top - range,
    width: right - left + 1 + 2 * range,
    height: bottom - top + 1 + 2 * range,
  };
}
