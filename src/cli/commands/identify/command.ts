import type { Command } from 'commander';
import { IDENTIFY_LIMIT } from '../../../analysis/limits.ts';
import { addAnalysisOptions } from '../../options/analysis-options.ts';
import { addExamples } from '../../options/examples.ts';

export function defineIdentify(command: Command): void {
  command.description('name still lifes, oscillators and spaceships');
  addAnalysisOptions(command, IDENTIFY_LIMIT);
  addExamples(command, {
    'petri identify mystery.rle': 'its name, period, speed and apgcode',
    'petri identify --json *.rle': 'a whole collection',
  });
  command.action(async (files, options) =>
    (await import('./identify.ts')).identifyFiles(files, options),
  );
}
