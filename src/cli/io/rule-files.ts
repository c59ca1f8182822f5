import { dirname } from 'node:path';
import { FormatError } from '../../core/errors.ts';
import type { TableRule } from '../../core/rules/rule.ts';
import { loadTable } from '../../formats/contents.ts';
import { ruleFileIn } from '../../node/rule-folders.ts';
import { CliError, EXIT } from './cli-error.ts';

export interface RuleFolderOptions {
  readonly ruleDir?: readonly string[];
}

/** Beside each pattern, which for stdin is the working folder, and then in each `--rule-dir`. */
export async function tableFor(
  name: string,
  patternPaths: readonly string[],
  { ruleDir = [] }: RuleFolderOptions,
): Promise<TableRule | undefined> {
  const found = ruleFileIn([...new Set(patternPaths.map(dirname)), ...ruleDir], name);
  try {
    return found && (await loadTable(found));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new CliError(EXIT.badInput, error.message, error.file, error.line);
  }
}
