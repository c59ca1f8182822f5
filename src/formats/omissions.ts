// What each format leaves out of a pattern, so that whoever writes one can say so.

import { isUnbounded } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { LIFE } from '../core/rules/rule-notation.ts';
import { sameRule } from '../core/rules/rule-source.ts';
import { liveRuleOf } from '../core/rules/rule.ts';
import type { WritableFormat } from './format.ts';

type Facts = Omit<Pattern, 'cells'>;

/** Whether a pattern has more of each part than a reader would assume. */
const HAS = {
  rule: ({ rule }) => !sameRule(liveRuleOf(rule), LIFE),
  marks: ({ rule }) => rule.kind === 'history',
  board: ({ topology }) => !isUnbounded(topology),
  generation: ({ generation }) => generation > 0n,
  name: ({ name }) => Boolean(name),
  author: ({ author }) => Boolean(author),
  comments: ({ comments }) => comments.length > 0,
} satisfies Record<string, (facts: Facts) => boolean>;

export type PatternPart = keyof typeof HAS;

export const OMITTED: Record<WritableFormat, readonly PatternPart[]> = {
  rle: [],
  macrocell: [],
  cells: ['rule', 'board', 'generation', 'marks'],
  life106: ['generation', 'name', 'author', 'comments', 'marks'],
};

/** What this pattern would lack if it were written, and read again. */
export function omissionsOf(pattern: Facts, format: WritableFormat): PatternPart[] {
  return OMITTED[format].filter((part) => HAS[part](pattern));
}

/** As "the rule, the board and the generation". */
export function listParts(parts: readonly PatternPart[]): string {
  return new Intl.ListFormat('en-GB').format(parts.map((part) => `the ${part}`));
}
