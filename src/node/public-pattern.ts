// A pattern as the library shows it. Programs read these fields, build them by hand and keep copies
// of them, so they stay as they are whatever becomes of `Rule` and `Topology`.

import {
  flattenTopology,
  unflattenTopology,
  type FlatTopology,
} from '../core/geometry/flat-topology.ts';
import type { Pattern } from '../core/pattern.ts';
import type { LifeLikeRule, Rule } from '../core/rules/rule.ts';

interface PublicRule extends Pick<
  LifeLikeRule,
  'notation' | 'neighbourhood' | 'states' | 'birth' | 'survival'
> {
  /** A rule that is not Life-like, whole; `birth` and `survival` are then empty. Pass it on as it is. */
  readonly definition?: unknown;
}

/** Cells with all that is needed to run them. Plain data, like each of its parts. */
export interface PublicPattern extends Omit<Pattern, 'rule' | 'topology'> {
  readonly rule: PublicRule;
  readonly topology: FlatTopology;
}

export function toPublic(pattern: Pattern): PublicPattern {
  return {
    ...pattern,
    rule: publicRule(pattern.rule),
    topology: flattenTopology(pattern.topology),
  };
}

export function fromPublic({ rule, topology, ...rest }: PublicPattern): Pattern {
  return {
    ...rest,
    rule: (rule.definition as Rule | undefined) ?? {
      ...rule,
      kind: 'life-like',
      source: rule.notation,
      range: 1,
    },
    topology: unflattenTopology(topology),
  };
}

function publicRule(rule: Rule): PublicRule {
  switch (rule.kind) {
    case 'life-like': {
      const { notation, neighbourhood, states, birth, survival } = rule;
      return { notation, neighbourhood, states, birth, survival };
    }
    case 'table': {
      const { notation, neighbourhood, states } = rule;
      return { notation, neighbourhood, states, birth: [], survival: [], definition: rule };
    }
  }
}
