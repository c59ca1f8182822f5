import { expect, test } from 'vitest';
import { jsonLines, petri } from './petri.ts';

test('--pattern runs an entry of the library', async () => {
  const { stdout, status } = await petri(['--pattern', 'Blinker', '--to', 'cells']);
  expect([status, stdout.replace(/^!.*\n/gm, '')]).toEqual([0, 'O\nO\nO\n']);
});

test('--pattern works in other commands, and brings its own rule', async () => {
  const { stdout } = await petri(['info', '-p', 'highlife-replicator', '-c', '12', '--json']);
  expect(jsonLines(stdout)).toMatchObject([{ rule: 'B36/S23', population: '24' }]);
});

test.each([
  [['--pattern', 'gosper'], 66, /no pattern is called "gosper"; try gosper-glider-gun/],
  [['--pattern', '\x1b[2Jzzz'], 66, /^petri: no pattern is called "\ufffd.*lists them\n$/],
  [['--pattern', 'glider', 'gun.rle'], 64, /either a file or --pattern/],
  [['patterns', 'zzz'], 66, /no pattern matches "zzz"/],
])('%j is refused', async (args, status, message) => {
  expect(await petri(args)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('petri patterns searches the library', async () => {
  expect((await petri(['patterns', 'c/10'])).stdout).toBe(
    'copperhead  Life  Spaceship, period 10, c/10 orthogonal\n' +
      'fireship    Life  Spaceship, period 10, c/10 orthogonal\n',
  );
  const [acorn] = jsonLines((await petri(['patterns', 'acorn', '--json'])).stdout);
  expect(acorn).toMatchObject({ id: 'acorn', claims: { lifespan: 5206 } });
});
