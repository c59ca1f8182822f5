// A rule as it is stored, sent and compared: by its `source`. Its `notation` will not do, since a
// name need not define a rule. storage/rule-decoder.ts reads it back.

import { topologySuffix } from '../geometry/topology-suffix.ts';
import type { Rulestring } from './rule-notation.ts';
import type { Rule } from './rule.ts';

/** The source of a table from a file is a `.rule` file: it starts so, and ends in a line break. */
export const RULE_FILE_HEADING = '@RULE ';

export function isRuleFile(source: string): boolean {
  return source.startsWith(RULE_FILE_HEADING);
}

export function encodeRulestring({ rule, topology }: Rulestring): string {
  return rule.source + topologySuffix(topology);
}

export function sameRule(a: Rule, b: Rule): boolean {
  return a.source === b.source;
}

export function sameRulestring(a: Rulestring, b: Rulestring): boolean {
  return encodeRulestring(a) === encodeRulestring(b);
}
