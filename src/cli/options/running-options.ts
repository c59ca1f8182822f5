import { statSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  DEFAULT_MEMORY_MB,
  ENGINE_NAMES,
  MAX_MEMORY_MB,
  type EngineOptions,
} from '../../engines/engines.ts';
import type { InputOptions } from '../io/input.ts';
import { addPatternOption } from './pattern-option.ts';
import { wholeNumber } from './values.ts';

/** What every command that runs a pattern takes. */
export interface RunningOptions extends EngineOptions, InputOptions {
  readonly rules?: string;
}

export function addRunningOptions(command: Command): void {
  addPatternOption(command);
  command
    .option('--nth <n>', 'which of several patterns in a file (default: 1)', wholeNumber(1, 1e6))
    .option('-r, --rules <rule>', "like B36/S23, HighLife or B3/S23:T80,40 (default: the file's)")
    .addOption(new Option('--rule <rule>').hideHelp())
    .on('option:rule', (rule: string) => command.setOptionValue('rules', rule))
    .option('--rule-dir <dir>', 'where else to look for rule files; repeatable', addFolder)
    .addOption(new Option('--engine <name>', 'the algorithm').choices(ENGINE_NAMES).default('auto'))
    .option(
      '--memory <MB>',
      `the memory budget, up to ${MAX_MEMORY_MB}`,
      wholeNumber(1, MAX_MEMORY_MB),
      DEFAULT_MEMORY_MB,
    );
}

function addFolder(path: string, earlier: readonly string[] = []): string[] {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [...earlier, path];
  throw new InvalidArgumentError('There is no such folder.');
}
