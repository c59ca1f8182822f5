import { Option, type Command } from 'commander';
import { DEFAULT_GIF, GIF_LIMITS, PICTURE_SIZES } from '../../../render/picture/options.ts';
import { addExamples } from '../../options/examples.ts';
import { addRunningOptions } from '../../options/running-options.ts';
import { parseCount, wholeNumber } from '../../options/values.ts';

export function defineRender(command: Command): void {
  const { frames, step, framesASecond } = DEFAULT_GIF;
  command
    .description('draw a pattern as a PNG, an SVG or an animated GIF')
    .argument('[file]', 'a pattern file; else stdin')
    .requiredOption('-o, --output <file>', 'a name that ends in .png, .svg or .gif')
    .option('-c, --count <n>', 'generations to run first (default: 0)', parseCount)
    .option(
      '--size <px>',
      'the longer side, at most',
      wholeNumber(PICTURE_SIZES.least, PICTURE_SIZES.most),
      640,
    )
    .addOption(
      new Option('--theme <name>', 'the colours').choices(['light', 'dark']).default('light'),
    )
    .option(
      '--frames <n>',
      `a GIF's length (default: ${frames})`,
      wholeNumber(1, GIF_LIMITS.frames),
    )
    .option('--step <n>', `generations a frame (default: ${step})`, parseCount)
    .option(
      '--fps <n>',
      `frames a second (default: ${framesASecond})`,
      wholeNumber(1, GIF_LIMITS.framesASecond),
    );
  addRunningOptions(command);
  addExamples(command, {
    'petri render gun.rle -o gun.gif --frames 30': 'one period',
    'petri render gun.rle -c 1e6 -o later.png': 'a million generations on',
  });
  command.action(async (file, options) => (await import('./render.ts')).render(file, options));
}
