import type { Command } from 'commander';
import { CENSUS_LIMIT } from '../../../analysis/limits.ts';
import { addAnalysisOptions } from '../../options/analysis-options.ts';
import { addExamples } from '../../options/examples.ts';

export function defineCensus(command: Command): void {
  command.description('run a pattern until it settles, and count what is left');
  addAnalysisOptions(command, CENSUS_LIMIT);
  addExamples(command, {
    'petri census soup.rle': 'when it settles, and into what',
    'petri census soup.rle -r HighLife --limit 1e6': 'in another rule, with more patience',
  });
  command.action(async (files, options) => (await import('./census.ts')).census(files, options));
}
