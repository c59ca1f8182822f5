// Commands as a script written against the first release gives them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from '../cli/petri.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const FILES = {
  'glider.rle': '#N Glider\n#C It flies.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  'broken.rle': 'x = 3, y = 3, rule = B39/S23\n3o!\n',
  grid: '...\nooo\n...\n',
  nameless: 'x = 3, y = 3\nbo$2bo$3o!\n',
};

const LINES = [
  '--count 3 --rules 23/3 - < grid',
  'glider.rle pattern:blinker -c 2^40 --engine hashlife --memory 64',
  '-c 4 --to life106 < nameless',
  '--pattern glider -r HighLife -o later.mc',
  'info glider.rle broken.rle -c 1e3 --json',
  'info -p acorn',
  'identify glider.rle pattern:pulsar --json',
  'census -p r-pentomino --limit 2000 --json',
  'patterns copperhead --json',
  'render glider.rle -c 1 --size 64 --theme dark --output glider.svg',
  'glider.rle -c many',
  'missing.rle',
  'glider.rle -o no/folder.rle',
  'serve -addr 127.0.0.1:0 -size 20 --cert missing.pem --key missing.pem',
];

/** Gives each line's exit status, what it printed, and the file that it wrote. */
export function runCommands(petri, whenDone) {
  const cwd = scratchFolder(FILES, whenDone);
  async function run(line) {
    const [command, input] = line.split(' < ');
    const options = { cwd, env: {}, whenDone };
    const { child, ended } = start(process.execPath, [petri, ...command.split(' ')], options);
    child.stdin.end(FILES[input]);
    const { status, stdout, stderr } = await ended;
    const output = status === 0 && /(?:-o|--output) (\S+)/.exec(line)?.[1];
    const written = output ? readFileSync(join(cwd, output), 'utf8') : undefined;
    return { line, status, stdout, stderr, written };
  }
  return Promise.all(LINES.map(run));
}
