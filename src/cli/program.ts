// Every command's syntax. What a command does is in a file of its own under commands/, which is
// loaded only when it runs, so that no command pays for another's dependencies.

import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { CENSUS_LIMIT, IDENTIFY_LIMIT, MAX_LIMIT } from '../analysis/limits.ts';
import { DEFAULT_MEMORY_MB, ENGINE_NAMES, MAX_MEMORY_MB } from '../engines/engines.ts';
import { WRITABLE_FORMATS } from '../formats/format.ts';
import { DEFAULT_FILM, FILM_LIMITS, PICTURE_SIZES } from '../render/picture/options.ts';
import { tell } from './messages.ts';
import { addPatternOption } from './pattern-option.ts';
import { addServeOptions } from './serve-syntax.ts';
import { parseCount, parseFormat, parseSize, parseSpeed, wholeNumber } from './values.ts';

const manifest = createRequire(import.meta.url)('petri-life/package.json') as { version: string };

export function createProgram(): Command {
  const program = new Command('petri')
    .version(manifest.version, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', "print a command's help")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (text) =>
        tell(
          text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .hook('preSubcommand', (root, command) => {
      const given = (option: Option): boolean =>
        root.getOptionValueSource(option.attributeName()) === 'cli';
      const early = root.options.find(given);
      if (early) root.error(`put ${early.long} after "${command.name()}", not before it`);
    });
  defineRun(program);
  defineInfo(program.command('info'));
  defineIdentify(program.command('identify'));
  defineCensus(program.command('census'));
  defineWatch(program.command('watch'));
  definePatterns(program.command('patterns'));
  defineRender(program.command('render'));
  defineServe(program.command('serve'));
  return program;
}

function defineRun(command: Command): void {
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
    await (await import('./commands/run.ts')).run(files, options);
  });
}

function defineInfo(command: Command): void {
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
  command.action(async (files, options) =>
    (await import('./commands/info.ts')).info(files, options),
  );
}

function defineIdentify(command: Command): void {
  command.description('name still lifes, oscillators and spaceships');
  addAnalysisOptions(command, IDENTIFY_LIMIT);
  addExamples(command, {
    'petri identify mystery.rle': 'its name, period, speed and apgcode',
    'petri identify --json *.rle': 'a whole collection',
  });
  command.action(async (files, options) =>
    (await import('./commands/identify.ts')).identifyFiles(files, options),
  );
}

function defineCensus(command: Command): void {
  command.description('run a pattern until it settles, and count what is left');
  addAnalysisOptions(command, CENSUS_LIMIT);
  addExamples(command, {
    'petri census soup.rle': 'when it settles, and into what',
    'petri census soup.rle -r HighLife --limit 1e6': 'in another rule, with more patience',
  });
  command.action(async (files, options) =>
    (await import('./commands/census.ts')).census(files, options),
  );
}

function defineWatch(command: Command): void {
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
  command.action(async (file, options) =>
    (await import('./commands/watch.ts')).watch(file, options),
  );
}

function definePatterns(command: Command): void {
  command
    .description('list or search the named patterns')
    .argument('[word...]', 'a name, kind, period, speed, discoverer, year or rule')
    .option('--json', 'one line of JSON for each pattern');
  addExamples(command, {
    'petri patterns gun': 'every gun',
    'petri patterns oscillator p3': 'those of period 3',
  });
  command.action(async (words, options) =>
    (await import('./commands/patterns.ts')).patterns(words, options),
  );
}

function defineRender(command: Command): void {
  const { frames, step, framesASecond } = DEFAULT_FILM;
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
      wholeNumber(1, FILM_LIMITS.frames),
    )
    .option('--step <n>', `generations a frame (default: ${step})`, parseCount)
    .option(
      '--fps <n>',
      `frames a second (default: ${framesASecond})`,
      wholeNumber(1, FILM_LIMITS.framesASecond),
    );
  addRunningOptions(command);
  addExamples(command, {
    'petri render gun.rle -o gun.gif --frames 30': 'one period',
    'petri render gun.rle -c 1e6 -o later.png': 'a million generations on',
  });
  command.action(async (file, options) =>
    (await import('./commands/render.ts')).render(file, options),
  );
}

function defineServe(command: Command): void {
  addServeOptions(command.description('serve the web app and its shared rooms'));
  addExamples(command, {
    'petri serve': 'for this machine',
    'petri serve --host 0.0.0.0 --qr': 'for a phone on the same network',
    'petri serve --size 20 --show': 'a small public room, printed as it runs',
  });
  command.action(async (options) => (await import('./commands/serve.ts')).serve(options));
}

/** The options of every command that runs a pattern: see `RunningOptions`. */
function addRunningOptions(command: Command): void {
  addPatternOption(command);
  command
    .option('-r, --rules <rule>', "like B36/S23, HighLife or B3/S23:T80,40 (default: the file's)")
    .addOption(new Option('--rule <rule>').hideHelp())
    .on('option:rule', (rule: string) => command.setOptionValue('rules', rule))
    .addOption(new Option('--engine <name>', 'the algorithm').choices(ENGINE_NAMES).default('auto'))
    .option(
      '--memory <MB>',
      `the memory budget, up to ${MAX_MEMORY_MB}`,
      wholeNumber(1, MAX_MEMORY_MB),
      DEFAULT_MEMORY_MB,
    );
}

/** See `AnalysisOptions`. */
function addAnalysisOptions(command: Command, limit: number): void {
  const parseLimit = (text: string): number => wholeNumber(1, MAX_LIMIT)(`${parseCount(text)}`);
  command
    .argument('[file...]', 'pattern files; else stdin')
    .option('--limit <n>', 'the most generations to search', parseLimit, limit)
    .option('--json', 'one line of JSON for each file');
  addRunningOptions(command);
}

function addExamples(command: Command, examples: Record<string, string>): void {
  const width = Math.max(...Object.keys(examples).map((line) => line.length));
  const lines = Object.entries(examples).map(([line, why]) => `  ${line.padEnd(width)}  # ${why}`);
  command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
