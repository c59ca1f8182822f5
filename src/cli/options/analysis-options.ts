import type { Command } from 'commander';
import { MAX_LIMIT } from '../../analysis/limits.ts';
import { addRunningOptions, type RunningOptions } from './running-options.ts';
import { parseCount, wholeNumber } from './values.ts';

/** What `identify` and `census` take. */
export interface AnalysisOptions extends RunningOptions {
  readonly limit: number;
  readonly json?: boolean;
}

export function addAnalysisOptions(command: Command, limit: number): void {
  const parseLimit = (text: string): number => wholeNumber(1, MAX_LIMIT)(`${parseCount(text)}`);
  command
    .argument('[file...]', 'pattern files; else stdin')
    .option('--limit <n>', 'the most generations to search', parseLimit, limit)
    .option('--json', 'one line of JSON for each file');
  addRunningOptions(command);
}
