// A rule as it is stored, sent and compared: by its `source`. Its `notation` will not do, since a
// name need not define a rule. rule-decoder.ts reads it back.

import { topologySuffix } from '../geometry/topology.ts';
import type { Rulestring } from './rule-notation.ts';
import type { Rule } from './rule.ts';

export function encodeRulestring({ rule, topology }: Rulestring): string {
  return rule.source + topologySuffix(topology);
}

export function sameRule(a: Rule, b: Rule): boolean {
  return a.source === b.source;
}

export function sameRulestring(a: Rulestring, b: Rulestring): boolean {
  return encodeRulestring(a) === encodeRulestring(b);
}
