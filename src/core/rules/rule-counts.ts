import { countBits } from '../cells/block.ts';
import { ALL_NEIGHBOURS, COUNTED, countNeighbours } from './neighbourhood.ts';
import { parseRule } from './rule-notation.ts';
import { asLifeLike, type LifeLikeRule, type Rule } from './rule.ts';

export type Transition = 'birth' | 'survival';

/** Whether it is spelled in counts, and so can be edited by them. MAP and Wolfram rules are not. */
export function hasCounts(rule: Rule): rule is LifeLikeRule {
  return rule.kind === 'life-like' && !/^[MW]/.test(rule.notation);
}

/** For each number of neighbours from 0 up: whether all, some or none of its shapes qualify. */
export function countsOf(rule: LifeLikeRule, transition: Transition): ('all' | 'some' | 'none')[] {
  return Array.from({ length: countBits(COUNTED[rule.neighbourhood]) + 1 }, (_, count) => {
    const shapes = ALL_NEIGHBOURS.filter(
      (shape) => countNeighbours(shape, rule.neighbourhood) === count,
    );
    const qualifying = shapes.filter((shape) => rule[transition][shape]).length;
    return qualifying === shapes.length ? 'all' : qualifying ? 'some' : 'none';
  });
}

/** Turns one count wholly off, or wholly on; the letters of other counts are kept. */
export function toggleCount(
  rule: LifeLikeRule,
  transition: Transition,
  count: number,
): LifeLikeRule {
  const [, first, second, rest] = /^B?(.*?)\/S?([^/VH]*)(.*)$/.exec(rule.notation)!;
  const lists =
    rule.states > 2 ? { survival: first!, birth: second! } : { birth: first!, survival: second! };
  const others = lists[transition].replace(new RegExp(`${count}\\D*`), '');
  lists[transition] = countsOf(rule, transition)[count] === 'all' ? others : others + count;
  return asLifeLike(parseRule(`B${lists.birth}/S${lists.survival}${rest}`));
}
