import { describe, expect, test } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { ENTER_FULL_SCREEN, ERASE_TO_END, LEAVE_FULL_SCREEN } from '../../src/cli/io/ansi.ts';
import { drawHalfBlocks } from '../../src/cli/commands/watch/half-blocks.ts';
import { fit, regionOf } from '../../src/cli/commands/watch/viewport.ts';
import { boardBox } from '../../src/core/geometry/topology.ts';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readPattern } from '../../src/formats/read.ts';
import { hostedSite } from '../server/support/sites.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { PETRI, petri, start } from './petri.ts';

const GLIDER = 'bo$2bo$3o!';

function screenOf(text, size) {
  const engine = new ReferenceEngine(readPattern(text).pattern);
  const window = regionOf(fit(boardBox(engine.topology, engine.bounds()), size), size);
  return drawHalfBlocks(engine.sample(window), engine, size);
}

test('two rows of cells share a line', () => {
  expect(screenOf(GLIDER, { width: 5, height: 4 })).toEqual(['  ▄  ', ' ▄▄█ ']);
});

test('what lies off the board is dotted', () => {
  const text = 'x = 3, y = 2, rule = /2/3:P3,2\nA.B!';
  expect(screenOf(text, { width: 5, height: 6 })).toEqual(['·····', '·▀ ░·', '·····']);
});

test('a pattern larger than the screen is shown whole', () => {
  const screen = screenOf('o999b999$999bo!', { width: 10, height: 10 }).join('');
  expect(screen.match(/[▀▄]/g)).toHaveLength(2);
});

test('watch refuses to draw into a pipe', async () => {
  const result = await petri(['watch', '--random']);
  expect(result).toMatchObject({ status: 64, stderr: expect.stringContaining('needs a terminal') });
});

// The `script` of util-linux gives a command a terminal, and passes our stdin on as its keys.
describe.runIf(process.platform === 'linux' && findProgram('script'))('on a terminal', () => {
  function inTerminal(command) {
    const cwd = scratchFolder({ 'glider.rle': GLIDER });
    const env = { ...process.env, SHELL: '/bin/sh', NODE: process.execPath, PETRI, NO_COLOR: '' };
    const line = `stty cols 100 rows 12; ${command.replace('petri', '"$NODE" "$PETRI"')}`;
    const session = start('script', ['-qec', line, '/dev/null'], { cwd, env });
    const press = (keys, answer) => {
      const from = session.output.stdout.length;
      session.child.stdin.write(keys);
      return answer ? session.prints(answer, from) : session.ended;
    };
    return { ...session, press };
  }

  test('watch runs, pauses, steps and pans', async () => {
    const { prints, press } = inTerminal('petri watch glider.rle --size 20x16 --wrap');
    await prints(/Generation [1-9]\d* {2}Population 5 {2}15\/s {2}B3\/S23:T20,16/);
    const [, paused] = await press(' ', /Generation (\d+) {2}Population 5 {2}paused/);
    await press('n', new RegExp(`Generation ${Number(paused) + 1} `));
    await press('\x1b[C', /[^·]·{32}[ ▀▄█]{20}·{48}/);
    expect((await press('q')).status).toBe(0);
  });

  test.each([
    ['Esc', 'petri watch --random --speed max', '\x1b'],
    ['q and keys typed ahead', 'petri watch glider.rle', 'q]'],
    ['Ctrl-C', 'petri watch', '\x03'],
    ['q, with the pattern from a pipe', 'cat glider.rle | petri watch', 'q'],
  ])('watch restores the terminal after %s', async (_, command, key) => {
    const { prints, press } = inTerminal(`${command} && stty -a`);
    await prints(/Generation/);
    const { stdout, status } = await press(key);
    expect(status).toBe(0);
    expect(stdout).toContain(ENTER_FULL_SCREEN);
    expect(stdout.split(LEAVE_FULL_SCREEN)[1]).toMatch(/\sicanon\b[^]*\secho\s/);
  });

  test('watch restores the terminal when it is killed', async () => {
    const { prints, ended } = inTerminal('echo "pid $$"; exec petri watch glider.rle');
    const [, pid] = await prints(/pid (\d+)[^]*Generation/);
    process.kill(Number(pid), 'SIGTERM');
    expect((await ended).stdout).toContain(LEAVE_FULL_SCREEN);
  });

  test('watch shows a room in its colours, and steps it for everyone', async () => {
    const site = await hostedSite();
    const { id } = await site.newRoom({ size: 8, live: [[1, 2, 3]], color: '#ff8000' });
    const { prints, press } = inTerminal(`petri watch '${site.url}?room=${id}'`);
    await prints(/38;2;255;128;0m[^]*Generation 0 {2}Population 3 {2}paused/);
    await press('n', /Generation 1 /);
    expect((await site.board(id)).generation).toBe(1);
    expect((await press('q')).status).toBe(0);

    const { stdout, status } = await inTerminal(`petri watch '${site.url}?room=gone'`).ended;
    expect([status, stdout]).toEqual([69, expect.stringContaining('there is no room "gone"')]);
  });

  test('a long run shows a bar, which Ctrl-C clears', async () => {
    const { prints, press } = inTerminal('exec petri glider.rle -c 1e14 --engine tiles');
    await prints(/░ 0% {2}[\d,]+ of 100,000,000,000,000/);
    const { stdout, status } = await press('\x03');
    expect(stdout.replace('^C', '').endsWith(`\r${ERASE_TO_END}`)).toBe(true);
    expect(status).toBe(130);
  });
});
