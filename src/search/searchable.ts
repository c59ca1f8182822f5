import { RuleError } from '../core/errors.ts';
import { hasB0 } from '../core/rules/life-like.ts';
import type { LifeLikeRule, Rule } from '../core/rules/rule.ts';

export function isSearchable(rule: Rule): rule is LifeLikeRule {
  return rule.kind === 'life-like' && rule.states === 2 && !hasB0(rule);
}

/** For a rule that is not searchable: a sentence, without its full stop. */
export function whyNotSearchable({ notation, kind, states }: Rule): string {
  const reason =
    kind === 'life-like' && states === 2
      ? 'its empty space comes alive (B0), so nothing stands alone'
      : 'that needs a Life-like rule of two states';
  return `${notation} cannot be searched: ${reason}`;
}

/** @throws a `RuleError` that says why not. */
export function searchableRule(rule: Rule): LifeLikeRule {
  if (isSearchable(rule)) return rule;
  throw new RuleError(whyNotSearchable(rule));
}
