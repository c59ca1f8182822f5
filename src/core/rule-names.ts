import { NAMED_RULES } from './named-rules.ts';

/** The well-known name of a rule, given its `notation`. */
export function nameOfRule(notation: string): string | undefined {
  return NAMED_RULES.find((rule) => rule.notation === notation)?.name;
}
