// A quick look at a rule, and a walk among its neighbours to find one that is worth a longer look.

import { countsOf, hasCounts, toggleCount, toggleLetter } from '../core/rules/rule-counts.ts';
import { LIFE } from '../core/rules/life.ts';
import { lettersFor } from '../core/rules/neighbourhood.ts';
import { asLifeLike, type LifeLikeRule, type Rule } from '../core/rules/rule.ts';
import type { FieldGuide } from './field-guide.ts';
import { isInGroup } from './guide-order.ts';
import { isSearchable } from './searchable.ts';
import { wellKnownIn } from './well-known.ts';

export type Temperament = 'dies' | 'settles' | 'explodes' | 'mixed';

/** A rule settles if no more than this share of its soups go on for ever, and explodes if as few end. */
const FEW = 0.1;

export function temperamentOf({ soups, outcomes }: FieldGuide): Temperament {
  const ending = (outcomes.died + outcomes.settled) / soups;
  if (ending <= FEW) return 'explodes';
  if (ending < 1 - FEW) return 'mixed';
  return outcomes.died > outcomes.settled ? 'dies' : 'settles';
}

function shipsIfSettling(guide: FieldGuide): string[] {
  if (temperamentOf(guide) !== 'settles') return [];
  return [...guide.finds.keys()].filter((apgcode) => isInGroup(apgcode, 'ships'));
}

/** Most rules near Life have its spaceships, which are no surprise. */
export function isSurprising(guide: FieldGuide): boolean {
  return shipsIfSettling(guide).some((ship) => !wellKnownIn(LIFE.notation).has(ship));
}

/** After so many draws, the rules are one more change away. */
const DRAWS_AT_A_DISTANCE = 12;
const MOST_DRAWS = 160;
/** The numbers of neighbours whose single shapes come up often enough to matter. */
const COMMON_COUNTS = [2, 3, 4, 5];

/** Rules near one, each once, and ever further off. Near Life, if that one cannot be searched. */
export function* rulesNear(start: Rule, random: () => number): Generator<LifeLikeRule> {
  const centre = isSearchable(start) && hasCounts(start) ? start : asLifeLike(LIFE);
  const seen = new Set([centre.notation]);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    let rule = centre;
    for (let change = 0; change < 2 + draw / DRAWS_AT_A_DISTANCE; change++) {
      rule = mutated(rule, random);
    }
    rule = withRoomForShips(rule);
    if (!seen.has(rule.notation)) yield rule;
    seen.add(rule.notation);
  }
}

/** Turns a count on or off; or, half of the time, one of its shapes, which is a gentler change. */
function mutated(rule: LifeLikeRule, random: () => number): LifeLikeRule {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const transition = pick(['birth', 'survival'] as const);
  if (rule.neighbourhood !== 'moore' || random() < 0.5) {
    return toggleCount(rule, transition, pick([...countsOf(rule, transition).keys()]));
  }
  const count = pick(COMMON_COUNTS);
  return toggleLetter(rule, transition, count, pick(lettersFor(count)));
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

/** After so many rules, one of Life's spaceships will do. */
const CHOOSY_TRIES = 40;

/** The first of the rules that settles and has a spaceship. */
export async function findSurprise(
  rules: Iterable<LifeLikeRule>,
  probe: (rule: LifeLikeRule) => Promise<FieldGuide>,
): Promise<Survey | undefined> {
  let familiar: Survey | undefined;
  let tries = 0;
  for (const rule of rules) {
    const guide = await probe(rule);
    if (isSurprising(guide)) return { rule, guide };
    if (shipsIfSettling(guide).length > 0) familiar ??= { rule, guide };
    if (++tries >= CHOOSY_TRIES && familiar) break;
  }
  return familiar;
}
