import type { Command } from 'commander';
import { addExamples } from '../../options/examples.ts';
import { addRunningOptions } from '../../options/running-options.ts';
import { parseCount } from '../../options/values.ts';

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
  command.action(async (files, options) => (await import('./info.ts')).info(files, options));
}
