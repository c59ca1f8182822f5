import { RuleError } from '../../core/errors.ts';
import { parseTopology } from '../../core/geometry/topology-parser.ts';
import type { Pattern } from '../../core/pattern.ts';
import { mayBeTable } from '../../formats/rule-file/find-rule-file.ts';
import { parseRuleChange, withRuleChange, type RuleChange } from '../../world/change-rule.ts';
import { EXIT, CliError } from '../io/cli-error.ts';
import { warnAbout } from '../io/messages.ts';
import { tableFor } from '../io/rule-files.ts';
import type { RunningOptions } from './running-options.ts';

export type { RuleChange };

/** @param paths are the patterns', beside which a rule file may lie, as in the working folder. */
export async function parseRuleOption(
  options: RunningOptions,
  paths: readonly string[],
): Promise<RuleChange> {
  const text = options.rules;
  if (text === undefined) return {};
  const [name = '', board] = text.trim().split(/\s*:(.*)/s);
  const table = name && mayBeTable(name) && (await tableFor(name, [...paths, '.'], options));
  try {
    if (table) {
      return board === undefined
        ? { rule: table }
        : { rule: table, topology: parseTopology(board) };
    }
    return parseRuleChange(text);
  } catch (error) {
    throw error instanceof RuleError ? new CliError(EXIT.usage, error.message) : error;
  }
}

/** @param file is named in the warning if cells fall off the new board. */
export function changeRule(pattern: Pattern, change: RuleChange, file: string): Pattern {
  return withRuleChange(pattern, change, (warning) => warnAbout(file, warning));
}
