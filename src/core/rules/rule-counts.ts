import { countBits } from '../cells/block.ts';
import {
  ALL_NEIGHBOURS,
  COUNTED,
  countNeighbours,
  lettersFor,
  shapeOfLetter,
} from './neighbourhood.ts';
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
  const wasOn = countsOf(rule, transition)[count] === 'all';
  return respelled(rule, transition, count, wasOn ? '' : String(count));
}

/** Turns one of Hensel's letters off or on, in a rule of eight neighbours. */
export function toggleLetter(
  rule: LifeLikeRule,
  transition: Transition,
  count: number,
  letter: string,
): LifeLikeRule {
  const letters = lettersFor(count).filter(
    (other) => rule[transition][shapeOfLetter(count, other)] !== (other === letter),
  );
  return respelled(rule, transition, count, letters.length > 0 ? count + letters.join('') : '');
}

/** With `text` in place of what its notation says of one count. */
function respelled(
  rule: LifeLikeRule,
  transition: Transition,
  count: number,
  text: string,
): LifeLikeRule {
  const [, first, second, rest] = /^B?(.*?)\/S?([^/VH]*)(.*)$/.exec(rule.notation)!;
  const lists =
    rule.states > 2 ? { survival: first!, birth: second! } : { birth: first!, survival: second! };
  lists[transition] = lists[transition].replace(new RegExp(`${count}\\D*`), '') + text;
  return asLifeLike(parseRule(`B${lists.birth}/S${lists.survival}${rest}`));
}
