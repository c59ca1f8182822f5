// What a Larger than Life rule means: each cell in range adds its weight to a count, and the count
// decides.

import { ALIVE, DEAD, type State } from '../cells/cell.ts';
import type { LargerThanLifeRule } from './rule.ts';
import { isInSpans } from './spans.ts';

type Weigh = (dx: number, dy: number, range: number) => number | boolean;

const { abs } = Math;

/** The neighbourhoods that have a name, by the sign that follows `N`. */
export const NAMED_SHAPES: Readonly<Record<string, Weigh>> = {
  M: () => true,
  N: (dx, dy, range) => abs(dx) + abs(dy) <= range,
  C: (dx, dy, range) => dx * dx + dy * dy <= range * range + range,
  '2': (dx, dy, range) => dx * dx + dy * dy <= range * range,
  B: (dx, dy) => (dx + dy) % 2 !== 0,
  D: (dx, dy) => (dx + dy) % 2 === 0,
  '+': (dx, dy) => dx === 0 || dy === 0,
  X: (dx, dy) => abs(dx) === abs(dy),
  '*': (dx, dy) => dx === 0 || dy === 0 || abs(dx) === abs(dy),
  '#': (dx, dy) => abs(dx) === 1 || abs(dy) === 1,
  H: (dx, dy, range) => abs(dx - dy) <= range,
  A: (dx, dy) => dx === 0 || dy === 0 || dx === dy,
  '3': (dx, dy) => (dx === dy ? dx >= 0 : dx * dy === 0 && dx + dy < 0),
  G: (dx, dy, range) => (range + 1 - abs(dx)) * (range + 1 - abs(dy)),
};

/** As much of a rule as says how it counts. */
type Counting = Pick<LargerThanLifeRule, 'range' | 'shape' | 'weights' | 'countsMiddle'>;

/** The weights of the square around a cell, row by row, with the middle as the shape has it. */
export function shapeWeights({ range, shape, weights }: Counting): Int32Array {
  if (weights) return Int32Array.from(weights);
  const square = new Int32Array((2 * range + 1) ** 2);
  const weigh = NAMED_SHAPES[shape]!;
  for (let dy = -range, at = 0; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++) square[at++] = Number(weigh(dx, dy, range));
  }
  return square;
}

/** The same, with the middle as the rule counts it. As in Golly, `M` adds nothing to `NW`. */
export function weightsOf(rule: Counting): Int32Array {
  const square = shapeWeights(rule);
  const middle = square.length >> 1;
  if (rule.shape === 'W') return square;
  square[middle] = (rule.shape === 'G' ? square[middle]! : 0) + Number(rule.countsMiddle);
  return square;
}

export function weightOfState({ stateWeights }: LargerThanLifeRule, state: State): number {
  return stateWeights ? stateWeights[state]! : Number(state === ALIVE);
}

/** The rule, taken literally. */
export function stateAfterCount(rule: LargerThanLifeRule, state: State, count: number): State {
  if (state === DEAD) return isInSpans(rule.birth, count) ? ALIVE : DEAD;
  if (state === ALIVE && isInSpans(rule.survival, count)) return ALIVE;
  return (state + 1) % rule.states;
}

/** Whether empty space comes alive. Weights of states never let it: see the notation. */
export function fillsEmptySpace({ birth, stateWeights }: LargerThanLifeRule): boolean {
  return !stateWeights && isInSpans(birth, 0);
}

export function sumOf(weights: ArrayLike<number>, term = (weight: number) => weight): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += term(weights[at]!);
  return sum;
}
