import type { Command } from 'commander';
import type { Size } from '../../core/geometry/size.ts';
import { addExamples } from './examples.ts';
import { addRunningOptions, type RunningOptions } from './running-options.ts';
import { parseSize, parseSpeed } from './values.ts';

export interface WatchOptions extends RunningOptions {
  readonly size?: Size;
  readonly wrap?: boolean;
  readonly random?: boolean;
  readonly speed: number;
}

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
    await (await import('../commands/watch.ts')).watch(file, options, typed);
  });
}
