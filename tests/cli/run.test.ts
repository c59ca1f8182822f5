import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseCount } from '../../src/cli/options/values.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { jsonLines, PETRI, petri, start } from './petri.ts';

const BLINKER = 'x = 3, y = 1\n3o!';
const UPRIGHT = '#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 3, rule = B3/S23\no$o$o!\n';
const FAR_APART = 'o999999b999999$999999bo!';

test.each([
  ['RLE', BLINKER, [], UPRIGHT],
  ['plaintext', '!Name: B\nOOO', [], '!Name: B\nO\nO\nO\n'],
  ['Life 1.06', '#Life 1.06\n4 5\n5 5\n6 5', [], '#Life 1.06\n5 4\n5 5\n5 6\n'],
  ['Life 1.05 as RLE', '#Life 1.05\n***', [], UPRIGHT],
  ['RLE as plaintext', BLINKER, ['-c', '0', '--to', 'cells'], '!\nOOO\n'],
  ['another rule', BLINKER, ['--rule', 'B/S2', '--to', 'lif'], '#Life 1.06\n#R B/S2\n1 0\n'],
])('prints %s', async (_, input, args, stdout) => {
  expect(await petri(args, { input })).toMatchObject({ stdout, stderr: '', status: 0 });
});

test('falls back to RLE when the same format cannot hold the result', async () => {
  const { stdout, stderr } = await petri(['-r', "Brian's Brain"], { input: '!\nO' });
  expect(stdout).toContain('rule = /2/3\nB!');
  expect(stderr).toContain('written as RLE');
});

describe('-r', () => {
  const info = async (input, rule) =>
    jsonLines((await petri(['info', '--json', '-r', rule], { input })).stdout)[0];

  test("keeps the file's board unless it names one", async () => {
    const input = 'x = 3, y = 1, rule = B3/S23:T8,8\n3o!';
    expect((await info(input, 'HighLife')).rule).toBe('B36/S23:T8,8');
    expect((await info(input, 'HighLife:P0,0')).rule).toBe('B36/S23');
  });

  test('centres a pattern that would hang over the new board', async () => {
    expect(await info('8o!', 'B3/S23:P8,8')).toMatchObject({ x: '-4', population: '8' });
  });

  test('refuses a rule that lacks a state of the pattern', async () => {
    expect((await info('x = 2, y = 1, rule = /2/3\nAB!', 'Life')).error).toContain('state 2');
  });
});

describe('-o', () => {
  test('takes format and packing from the name', async () => {
    const cwd = scratchFolder();
    expect(await petri(['-o', 'b.cells.gz'], { cwd, input: BLINKER })).toMatchObject({
      stdout: '',
    });
    expect(`${gunzipSync(readFileSync(join(cwd, 'b.cells.gz')))}`).toBe('!\nO\nO\nO\n');
  });

  test('replaces its own input through a link, keeping the permissions', async () => {
    const cwd = scratchFolder({ 'b.rle': BLINKER });
    chmodSync(join(cwd, 'b.rle'), 0o640);
    symlinkSync('b.rle', join(cwd, 'link'));
    await petri(['link', '-o', 'link'], { cwd });
    expect(readFileSync(join(cwd, 'b.rle'), 'utf8')).toBe(UPRIGHT);
    expect(statSync(join(cwd, 'b.rle')).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(cwd, 'link')).isSymbolicLink()).toBe(true);
  });

  test('leaves the old file when the pattern is refused', async () => {
    const cwd = scratchFolder({ 'old.cells': 'old' });
    const result = await petri(['-c', '0', '-o', 'old.cells'], { cwd, input: FAR_APART });
    expect(result).toMatchObject({ status: 65, stderr: expect.stringContaining('too large') });
    expect(readFileSync(join(cwd, 'old.cells'), 'utf8')).toBe('old');
  });

  test('leaves the old file when the disk takes only part of the new', async () => {
    const cwd = scratchFolder({ 'in.rle': '99999o!', 'old.cells': 'old' });
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, PETRI];
    const { ended } = start('sh', [...limited, 'in.rle', '-c', '0', '-o', 'old.cells'], { cwd });
    expect((await ended).status).toBe(73);
    expect(readFileSync(join(cwd, 'old.cells'), 'utf8')).toBe('old');
    expect(readdirSync(cwd).sort()).toEqual(['in.rle', 'old.cells']);
  });

  test("warns that a picture's name gets text", async () => {
    const result = await petri(['-o', 'b.png'], { cwd: scratchFolder(), input: BLINKER });
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('"petri render"') });
  });

  test('finds a missing folder before it runs', async () => {
    const args = ['-c', '2^90', '--engine', 'tiles', '-o', 'no/b.rle'];
    expect((await petri(args, { cwd: scratchFolder(), input: 'bo$2bo$3o!' })).status).toBe(73);
  });
});

test('a pattern that outgrows --memory stops with a message', async () => {
  const args = ['-r', 'B1/S', '-c', '1e6', '--engine', 'tiles', '--memory', '2'];
  const result = await petri(args, { input: 'o!' });
  expect(result).toMatchObject({ status: 65, stdout: '' });
  expect(result.stderr).toMatch(/^petri: stdin: stopped at generation \d+: .*2 MB/);
});

test.each([
  ['gun.rle', ''],
  ['Acorn', '; for the named pattern, write --pattern acorn'],
  ['convert', '; "petri --help" lists the commands'],
  ['localhost:8080', "; a room's link begins with http://"],
  ['http://localhost/gun.rle', '; download it first, or pipe it in from curl'],
])('a missing %s is told with what may have been meant', async (path, advice) => {
  expect(await petri([path], { cwd: scratchFolder() })).toMatchObject({
    status: 66,
    stderr: `petri: ${path}: no such file or directory${advice}\n`,
  });
});

test('a closed pipe ends it quietly', async () => {
  const { child, ended } = start(process.execPath, [PETRI]);
  await once(child.stdout.destroy(), 'close');
  child.stdin.end(BLINKER);
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test("only serve loads the server's dependencies", async () => {
  const env = { ...process.env, NODE_DEBUG: 'esm' };
  const { stderr } = await petri([], { env, input: BLINKER });
  expect(stderr).toMatch(/chunks\/run-/);
  expect(stderr).not.toMatch(/node_modules\/(@?fastify|uqr|fflate)/);
});

test.each([[[]], [['info']], [['watch']], [['serve']]])(
  '%j --help has examples',
  async (command) => {
    const result = await petri([...command, '--help']);
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  },
);

test('the built file runs by itself, as a link to it does, and knows its version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect((await start(PETRI, ['-v']).ended).stdout).toBe(`${version}\n`);
});

test.each([
  ['1e6', 1_000_000n],
  ['2.5E3', 2500n],
  ['2^100', 2n ** 100n],
  ['1,000_000', 1_000_000n],
  ['9007199254740993', 2n ** 53n + 1n],
])('the count %s is exact', (text, count) => {
  expect(parseCount(text)).toBe(count);
});

test.each(['', '1.5', '1,5', '1.25e1', 'ten', '0x10', '2^1001', '9^99999999999'])(
  'the count %j is refused',
  (text) => expect(() => parseCount(text)).toThrow('A count is'),
);
