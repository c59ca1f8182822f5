import { isUnbounded, type Topology } from '../../../core/geometry/topology.ts';
import { nameOfRule } from '../../../core/rules/named-rules.ts';
import type { Neighbourhood } from '../../../core/rules/neighbourhood.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { formatBoard } from '../../shared/wording.ts';

const NEIGHBOURS: Record<Neighbourhood, string> = {
  moore: '',
  vonNeumann: 'with 4 neighbours',
  hexagonal: 'with 6 neighbours',
};

function kindOf(rule: Rule): string | false {
  if (rule.kind === 'history') return `with ${rule.states} states for trails and marks`;
  if (rule.kind === 'table') return `a rule table of ${rule.states} states`;
  return rule.states > 2 && `a Generations rule of ${rule.states} states`;
}

/** Says back what a typed rule was taken to mean, since many spellings look alike. */
export function describeRule(rule: Rule, topology?: Topology): string {
  const name = nameOfRule(rule.notation);
  const parts = [
    name ? `${name} (${rule.notation})` : rule.notation,
    kindOf(rule),
    NEIGHBOURS[rule.neighbourhood],
    topology &&
      (isUnbounded(topology) ? 'on an unbounded board' : `on a board of ${formatBoard(topology)}`),
  ];
  return `Understood as ${parts.filter(Boolean).join(', ')}.`;
}
