import type { Command } from 'commander';
import { addExamples } from '../../options/examples.ts';

export function definePatterns(command: Command): void {
  command
    .description('list or search the named patterns')
    .argument('[word...]', 'a name, kind, period, speed, discoverer, year or rule')
    .option('--json', 'one line of JSON for each pattern');
  addExamples(command, {
    'petri patterns guns': 'every gun; plurals and near spellings will do',
    'petri patterns oscillator p3': 'those of period 3',
  });
  command.action(async (words, options) =>
    (await import('./patterns.ts')).patterns(words, options),
  );
}
