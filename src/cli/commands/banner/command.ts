import type { Command } from 'commander';
import { LONGEST_TEXT } from '../../../banner/font.ts';
import { addExamples } from '../../options/examples.ts';

export function defineBanner(command: Command): void {
  command
    .description('build a machine that prints some words in gliders, as RLE')
    .argument('<word...>', `letters, digits and punctuation: up to ${LONGEST_TEXT} characters`);
  addExamples(command, {
    'petri banner Hello, world > hello.rle': 'for the app, or for Golly',
    'petri banner Hi | petri info -c 1e9': 'still at work',
  });
  command.action(async (words) => (await import('./banner.ts')).banner(words));
}
