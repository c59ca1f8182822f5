import { expect, test } from 'vitest';
import { jsonLines, petri } from './petri.ts';

const POST = `Two of them:
[code]x = 3, y = 3
bo$2bo$3o![/code]
and
[code]x = 3, y = 1, rule = B36/23
3o![/code]`;

async function info(input, ...flags) {
  const { stdout, stderr, status } = await petri(['info', '--json', ...flags], { input });
  return { ...jsonLines(stdout)[0], stderr, status };
}

test('of several patterns it takes the first, and says so', async () => {
  expect(await info(POST)).toMatchObject({
    population: '5',
    stderr: 'petri: stdin: took pattern 1 of 2, from line 2; --nth 2 takes the next\n',
    status: 0,
  });
});

test('--nth takes another, and refuses one that is not there', async () => {
  expect(await petri(['-c', '0', '--nth', '2'], { input: POST })).toMatchObject({
    stdout: 'x = 3, y = 1, rule = B36/S23\n3o!\n',
    stderr: 'petri: stdin: took pattern 2 of 2, from line 5\n',
  });
  expect(await petri(['--nth', '3'], { input: POST })).toMatchObject({
    stderr: 'petri: stdin: --nth 3: it has only 2 patterns\n',
    status: 64,
  });
});

test('a missing "!" warns, and the words after it are no cells', async () => {
  expect(await info('x = 3, y = 3\nbo$2bo$3o\n\nthanks a lot!')).toMatchObject({
    population: '5',
    stderr: expect.stringContaining('warning: there is no closing "!"'),
  });
});

test.each(['x = 0, y = 0\n!', '5$', '!!! wow', '...'])('%j is an empty pattern', async (input) => {
  expect(await info(input)).toMatchObject({ population: '0', status: 0 });
});

test("rows with margins have no edges, and the gem's grids keep theirs", async () => {
  for (const input of ['\t.*.\n\t..*\n\t***\n', '.*. \n..* \n*** \n']) {
    expect(await info(input, '-c', '40')).toMatchObject({
      rule: 'B3/S23',
      population: '5',
      x: '10',
    });
  }
  expect((await petri([], { input: '  X  \n  X  \n  X  \n' })).stdout).toBe(
    '     \n XXX \n     \n',
  );
});
