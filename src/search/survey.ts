// A quick look at a rule, and a walk among its neighbours to find one that is worth a longer look.

import { countsOf, hasCounts, toggleCount } from '../core/rules/rule-counts.ts';
import { LIFE } from '../core/rules/life.ts';
import { asLifeLike, type LifeLikeRule, type Rule } from '../core/rules/rule.ts';
import type { FieldGuide } from './field-guide.ts';
import { isSearchable } from './searchable.ts';

export type Temperament = 'dies' | 'settles' | 'explodes' | 'mixed';

/** A rule settles if no more than this share of its soups go on for ever, and explodes if as few end. */
const FEW = 0.1;

export function temperamentOf({ soups, outcomes }: FieldGuide): Temperament {
  const ending = (outcomes.died + outcomes.settled) / soups;
  if (ending <= FEW) return 'explodes';
  if (ending < 1 - FEW) return 'mixed';
  return outcomes.died > outcomes.settled ? 'dies' : 'settles';
}

export function spaceshipsIn({ finds }: FieldGuide): string[] {
  return [...finds.keys()].filter((apgcode) => apgcode.startsWith('xq'));
}

/** After so many draws, the rules are one more change away. */
const DRAWS_AT_A_DISTANCE = 12;
const MOST_DRAWS = 400;

/** Rules near one, each once, and ever further off. Near Life, if that one cannot be searched. */
export function* rulesNear(start: Rule, random: () => number): Generator<LifeLikeRule> {
  const centre = isSearchable(start) && hasCounts(start) ? start : asLifeLike(LIFE);
  const seen = new Set([centre.notation]);
  const counts = countsOf(centre, 'birth').length;
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    let rule = centre;
    for (let change = 0; change < 2 + draw / DRAWS_AT_A_DISTANCE; change++) {
      const transition = random() < 0.5 ? 'birth' : 'survival';
      rule = toggleCount(rule, transition, Math.floor(random() * counts));
    }
    rule = withRoomForShips(rule);
    if (!seen.has(rule.notation)) yield rule;
    seen.add(rule.notation);
  }
}

/**
 * Everything explodes with a birth on one neighbour, or on any two of eight. And with no birth on
 * three or fewer, nothing can leave its bounding box.
 */
function withRoomForShips(rule: LifeLikeRule): LifeLikeRule {
  const isMoore = rule.neighbourhood === 'moore';
  const births = countsOf(rule, 'birth');
  const changes = [0, 1, ...(isMoore ? [2] : [])].filter((count) => births[count] === 'all');
  const needed = isMoore ? 3 : 2;
  if (births[needed] === 'none') changes.push(needed);
  return changes.reduce((changed, count) => toggleCount(changed, 'birth', count), rule);
}

/** A rule, and what a short search found in it. */
export interface Survey {
  readonly rule: LifeLikeRule;
  readonly guide: FieldGuide;
}

const GLIDER = 'xq4_153';
/** Most rules near Life have its glider, which is no surprise. So many are tried for another ship. */
const CHOOSY_TRIES = 24;

/** The first of the rules that settles and has a spaceship. */
export async function findSurprise(
  rules: Iterable<LifeLikeRule>,
  probe: (rule: LifeLikeRule) => Promise<FieldGuide>,
): Promise<Survey | undefined> {
  let withGlider: Survey | undefined;
  let tries = 0;
  for (const rule of rules) {
    const guide = await probe(rule);
    const ships = temperamentOf(guide) === 'settles' ? spaceshipsIn(guide) : [];
    if (ships.some((ship) => ship !== GLIDER)) return { rule, guide };
    if (ships.length > 0) withGlider ??= { rule, guide };
    if (++tries >= CHOOSY_TRIES && withGlider) break;
  }
  return withGlider;
}
