import { ORIENTATIONS, type Orientation } from '../core/geometry/orientation.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import { movedToOrigin, inReadingOrder, type Shape } from './shape.ts';

/** The six turns of a hexagonal grid, which is stored sheared. */
const HEXAGONAL_TURNS: readonly Orientation[] = [
  [1, 0, 0, 1],
  [1, 1, -1, 0],
  [0, 1, -1, -1],
  [-1, 0, 0, -1],
  [-1, -1, 1, 0],
  [0, -1, 1, 1],
];

const HEXAGONAL: readonly Orientation[] = HEXAGONAL_TURNS.flatMap(([a, b, c, d]) => [
  [a, b, c, d],
  [b, a, d, c],
]);

/** The shape in each turn and flip that the rule cannot tell apart, with its corner at 0,0. */
export function posesOf(shape: Shape, rule: LifeLikeRule): Shape[] {
  return (rule.neighbourhood === 'hexagonal' ? HEXAGONAL : ORIENTATIONS).map(([a, b, c, d]) => {
    const cells = shape.map(({ x, y, state }) => ({ x: a * x + c * y, y: b * x + d * y, state }));
    return movedToOrigin(inReadingOrder(cells));
  });
}
