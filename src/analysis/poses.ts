import { symmetriesOf } from '../core/rules/rule-symmetries.ts';
import type { LargerThanLifeRule, LifeLikeRule } from '../core/rules/rule.ts';
import { movedToOrigin, inReadingOrder, type Shape } from './shape.ts';

/** A rule whose objects have names and codes. */
export type CataloguedRule = LifeLikeRule | LargerThanLifeRule;

/** The shape in each turn and flip that the rule cannot tell apart, with its corner at 0,0. */
export function posesOf(shape: Shape, rule: CataloguedRule): Shape[] {
  return symmetriesOf(rule).map(([a, b, c, d]) => {
    const cells = shape.map(({ x, y, state }) => ({ x: a * x + c * y, y: b * x + d * y, state }));
    return movedToOrigin(inReadingOrder(cells));
  });
}
