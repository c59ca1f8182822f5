import type { Command } from 'commander';
import { WRITABLE_FORMATS } from '../../../formats/format.ts';
import { addExamples } from '../../options/examples.ts';
import { addRunningOptions } from '../../options/running-options.ts';
import { parseCount, parseFormat } from '../../options/values.ts';

export function defineRun(command: Command): void {
  command
    .usage('[options] [file...]\n       petri <command> [options]')
    .description("Conway's Game of Life: run a pattern file or a character grid, and print it.")
    .argument('[file...]', 'RLE, .cells, Life 1.05/1.06, Macrocell, apgcode or a grid; else stdin')
    .option('-c, --count <n>', 'generations to run, like 100, 1e6 or 2^40 (default: 1)', parseCount)
    .option('--to <format>', `print as ${WRITABLE_FORMATS.join(', ')}`, parseFormat)
    .option('-o, --output <file>', 'write to a file, in the format that its name suggests');
  addRunningOptions(command);
  addExamples(command, {
    "printf '...\\nooo\\n...\\n' | petri": 'one generation of a grid',
    'petri gun.rle -c 1e6 -o later.rle': 'a million generations',
    'petri --pattern acorn -c 5206': 'a named pattern',
    'petri glider.cells -c 0 --to rle': 'convert without running',
    'petri soup.rle -c 100 -r HighLife': 'in another rule',
  });
  command.action(async (files, options) => {
    if (process.argv.length <= 2 && process.stdin.isTTY) command.help();
    await (await import('./run.ts')).run(files, options);
  });
}
