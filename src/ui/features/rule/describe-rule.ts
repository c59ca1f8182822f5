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

/** Says back what a typed rule was taken to mean, since many spellings look alike. */
export function describeRule(rule: Rule, topology?: Topology): string {
  const name = nameOfRule(rule.notation);
  const parts = [
    name ? `${name} (${rule.notation})` : rule.notation,
    rule.states > 2 && `a Generations rule of ${rule.states} states`,
    NEIGHBOURS[rule.neighbourhood],
    topology &&
      (isUnbounded(topology) ? 'on an unbounded board' : `on a board of ${formatBoard(topology)}`),
  ];
  return `Understood as ${parts.filter(Boolean).join(', ')}.`;
}
