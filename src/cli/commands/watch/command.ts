import type { Command } from 'commander';
import { addExamples } from '../../options/examples.ts';
import { addRunningOptions } from '../../options/running-options.ts';
import { parseSize, parseSpeed } from '../../options/values.ts';

export function defineWatch(command: Command): void {
  command
    .description('play a pattern, or show a shared room, in the terminal')
    .argument('[file]', "a pattern file or a room's link; else stdin, or a random soup")
    .option('--size <WxH>', 'a board of this size, with dead edges', parseSize)
    .option('--wrap', 'join opposite edges')
    .option('--random', 'start from a random soup')
    .option('--speed <n>', 'generations a second, or "max"', parseSpeed, 15);
  addRunningOptions(command);
  addExamples(command, {
    'petri watch gun.rle --speed 60': 'a file',
    'petri watch --random --size 80x40 --wrap': 'a soup on a torus',
    'petri watch http://localhost:8080': "a server's public room",
  });
  command.addHelpText(
    'after',
    '\nKeys: Space pauses, n steps, arrows pan, + and - zoom, f fits, [ and ] change\n' +
      'the speed, Esc or q quits.',
  );
  command.action(async (file, options) => {
    const typed = Object.keys(options).filter(
      (name) => command.getOptionValueSource(name) === 'cli',
    );
    await (await import('./watch.ts')).watch(file, options, typed);
  });
}
