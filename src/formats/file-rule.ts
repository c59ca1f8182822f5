import type { State } from '../core/cells/cell.ts';
import { FormatError, UnknownRuleError } from '../core/errors.ts';
import { parseTopology } from '../core/geometry/topology-parser.ts';
import { UNBOUNDED } from '../core/geometry/topology.ts';
import { MAX_RULE_LENGTH } from '../core/limits.ts';
import { parseRulestring, type Rulestring } from '../core/rules/rule-notation.ts';
import type { TableRule } from '../core/rules/rule.ts';
import { quote } from './lines.ts';

/** Keeps a runaway line out of the message that refuses it. */
const MAX_LENGTH = MAX_RULE_LENGTH + 100;

/** The rule that a file names, and the states that its cells may have. */
export interface FileRule {
  readonly rulestring: Rulestring;
  /** How many states the file may use. */
  readonly states: number;
  /** Refuses a state that the rule lacks. */
  stateOf(written: number): State;
}

/** @param table is what a rule file says that the name in `text` means. */
export function readFileRule(text: string, table?: TableRule): FileRule {
  if (text.length > MAX_LENGTH) {
    throw new FormatError(`${quote(text.trim())} is too long for a rule`);
  }
  const rulestring = rulestringOf(text, table);
  const [name, last] = [rulestring.rule.notation, rulestring.rule.states - 1];

  const stateOf = (written: number): State => {
    if (written > last) {
      const state = `${written} (${lettersOfState(written)})`;
      throw new FormatError(`there is no state ${state} in ${name}, which has states 0 to ${last}`);
    }
    return written;
  };
  return { rulestring, states: last + 1, stateOf };
}

function rulestringOf(text: string, table: TableRule | undefined): Rulestring {
  const [name = '', board] = text.split(/:(.*)/s);
  if (table?.notation.toLowerCase() === name.trim().toLowerCase()) {
    return { rule: table, topology: board === undefined ? UNBOUNDED : parseTopology(board) };
  }
  try {
    return parseRulestring(text);
  } catch (error) {
    if (!(error instanceof UnknownRuleError)) throw error;
    const { ruleName } = error;
    const message = `"${ruleName}" is not a rule that Petri knows: it needs the file ${ruleName}.rule`;
    throw new UnknownRuleError(message, ruleName);
  }
}

/** The name of the rule file for want of which a pattern was refused, if that was why. */
export function missingRuleOf(error: unknown): string | undefined {
  const cause = error instanceof FormatError ? error.cause : error;
  return cause instanceof UnknownRuleError ? cause.ruleName : undefined;
}

/** What a file means by naming no rule. */
export const UNSTATED_RULE = readFileRule('B3/S23');

export const STATES_PER_PREFIX = 24;

/** States 1 to 24 are `A` to `X`, 25 to 48 are `pA` to `pX`, and so on. */
export function lettersOfState(state: number): string {
  const prefix = ' pqrstuvwxy'.charAt(Math.floor((state - 1) / STATES_PER_PREFIX)).trim();
  return prefix + 'ABCDEFGHIJKLMNOPQRSTUVWX'.charAt((state - 1) % STATES_PER_PREFIX);
}
