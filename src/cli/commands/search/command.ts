import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_THREADS, SEARCH_DEFAULTS } from '../../../api/search/defaults.ts';
import { SOUP_SYMMETRIES, type SoupSymmetry } from '../../../search/symmetries.ts';
import { addExamples } from '../../options/examples.ts';
import { parseCount, wholeNumber } from '../../options/values.ts';

const RANGE = ['from', 'count', 'threads'];

export function defineSearch(command: Command): void {
  const { rule, seed, symmetry, from, count } = SEARCH_DEFAULTS;
  command
    .description('run random soups, and count the objects that they leave')
    .option('-r, --rules <rule>', 'like B36/S23, HighLife or B3/S2-i34q', rule)
    .addOption(new Option('--rule <rule>').hideHelp())
    .on('option:rule', (rule: string) => command.setOptionValueWithSource('rules', rule, 'cli'))
    .option('--seed <text>', 'with a number, it names a soup as on Catagolue', seed)
    .option('--from <i>', 'the number of the first soup', parseNumber, from)
    .option('-c, --count <n>', 'how many soups, like 5000 or 1e6', parseNumber, count)
    .option('--symmetry <name>', SOUP_SYMMETRIES.join(', '), parseSymmetry, symmetry)
    .option('--threads <n>', 'how many (default: every core)', wholeNumber(1, MAX_THREADS))
    .option('--json', 'print the tally as one JSON object')
    .addOption(
      new Option('--soup <i>', "print that soup's RLE, and search nothing")
        .argParser(parseNumber)
        .conflicts([...RANGE, 'json', 'merge']),
    )
    .addOption(
      new Option('--merge <file...>', 'add up tallies that --json printed').conflicts([
        ...RANGE,
        'rules',
        'seed',
        'symmetry',
      ]),
    );
  addExamples(command, {
    'petri search --seed mine_ --count 1e6': 'a million soups of your own',
    'petri search -r HighLife --symmetry D4_+1': 'in another rule, with two mirrors',
    'petri search --seed mine_ --soup 4021 | petri watch': 'see one of them',
    'petri search --merge a.json b.json': 'add up what two machines found',
  });
  command.action(async (flags) => (await import('./search.ts')).search(flags));
}

function parseNumber(text: string): number {
  return wholeNumber(0, Number.MAX_SAFE_INTEGER)(`${parseCount(text)}`);
}

function parseSymmetry(text: string): SoupSymmetry {
  const symmetry = SOUP_SYMMETRIES.find((name) => name.toLowerCase() === text.toLowerCase());
  if (symmetry) return symmetry;
  throw new InvalidArgumentError(`It must be one of ${SOUP_SYMMETRIES.join(', ')}.`);
}
