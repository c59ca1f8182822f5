import type { Command } from 'commander';
import { addExamples } from './examples.ts';
import { addRunningOptions, type RunningOptions } from './running-options.ts';
import { parseCount } from './values.ts';

export interface InfoOptions extends RunningOptions {
  readonly count?: bigint;
  readonly json?: boolean;
}

export function defineInfo(command: Command): void {
  command
    .description("print patterns' rule, generation, population and box")
    .argument('[file...]', 'pattern files; else stdin')
    .option('-c, --count <n>', 'generations to run first (default: 0)', parseCount)
    .option('--json', 'one line of JSON for each file');
  addRunningOptions(command);
  addExamples(command, {
    'petri info gun.rle -c 2^100': 'the far future',
    'petri info --json *.rle': 'a whole collection',
  });
  command.action(async (files, options) =>
    (await import('../commands/info.ts')).info(files, options),
  );
}
