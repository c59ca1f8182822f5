// Reads what rule-source.ts writes. It is apart so that the parsers load only when they are needed.

import { parseRule, parseRulestring, type Rulestring } from './rule-notation.ts';
import type { Rule } from './rule.ts';

export function decodeRule(source: string): Rule {
  return parseRule(source);
}

export function decodeRulestring(text: string): Rulestring {
  return parseRulestring(text);
}
