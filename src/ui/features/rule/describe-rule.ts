import { isUnbounded, type Topology } from '../../../core/geometry/topology.ts';
import { counted } from '../../../core/phrases.ts';
import { shapeWeights, sumOf } from '../../../core/rules/larger-than-life.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { Neighbourhood } from '../../../core/rules/neighbourhood.ts';
import type { LargerThanLifeRule, Rule } from '../../../core/rules/rule.ts';
import { formatBoard } from '../../shared/wording.ts';

const NEIGHBOURS: Record<Neighbourhood, string> = {
  moore: '',
  vonNeumann: 'with 4 neighbours',
  hexagonal: 'with 6 neighbours',
};

function kindOf(rule: Rule): string | false {
  if (rule.kind === 'history') return `with ${rule.states} states for trails and marks`;
  if (rule.kind === 'table') return `a rule table of ${rule.states} states`;
  if (rule.kind === 'larger-than-life') {
    return `Larger than Life of range ${rule.range}${rule.states > 2 ? ` and ${rule.states} states` : ''}`;
  }
  return rule.states > 2 && `a Generations rule of ${rule.states} states`;
}

function neighboursInRange(rule: LargerThanLifeRule): string {
  const weights = shapeWeights(rule).filter((_, at, all) => at !== all.length >> 1);
  return `with ${counted(
    sumOf(weights, (weight) => Number(weight !== 0)),
    'neighbour',
  )}`;
}

/** Says back what a typed rule was taken to mean, since many spellings look alike. */
export function describeRule(rule: Rule, topology?: Topology): string {
  const name = nameOfRule(rule.notation);
  const parts = [
    name ? `${name} (${rule.notation})` : rule.notation,
    kindOf(rule),
    rule.kind === 'larger-than-life' ? neighboursInRange(rule) : NEIGHBOURS[rule.neighbourhood],
    topology &&
      (isUnbounded(topology) ? 'on an unbounded board' : `on a board of ${formatBoard(topology)}`),
  ];
  return `Understood as ${parts.filter(Boolean).join(', ')}.`;
}
