import { expect, test } from 'vitest';
import { jsonLines, petri } from './petri.ts';

const GLIDER = '.o.\n..o\nooo\n';
const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!';

test('identify gives a grid room to fly', async () => {
  const { stdout, status } = await petri(['identify'], { input: GLIDER });
  expect([stdout, status]).toEqual([
    'stdin: Glider; spaceship, c/4 diagonal, period 4, heading south-east; xq4_153\n',
    0,
  ]);
});

test('identify --json prints a line a file, and goes on after a bad one', async () => {
  const tetromino = 'tests/fixtures/patterns/t-tetromino.cells';
  const { stdout, status } = await petri(['identify', '--json', 'missing.rle', '-', tetromino], {
    input: 'xp15_4r4z4r4',
  });
  const still = { dx: 0, dy: 0 };
  expect(jsonLines(stdout)).toEqual([
    { file: 'missing.rle', error: 'missing.rle: no such file or directory' },
    {
      file: '-',
      kind: 'oscillator',
      period: 15,
      ...still,
      apgcode: 'xp15_4r4z4r4',
      name: 'Pentadecathlon',
    },
    { file: tetromino, kind: 'unknown', period: 0, ...still, apgcode: null, name: null },
  ]);
  expect(status).toBe(65);
});

test('census prints a table', async () => {
  const { stdout } = await petri(['census'], { input: R_PENTOMINO });
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    'stdin: settled at generation 1,103 into a cycle of 2, with 116 cells',
    '  8  Block    xs4_33    still life',
    '  6  Glider   xq4_153   spaceship, c/4 diagonal, period 4',
  ]);
});

test('census --json counts in another rule, or says unsettled at the limit', async () => {
  const seeds = await petri(['census', '--json', '-r', 'Seeds'], { input: 'o$bo!' });
  const objects = [
    { name: 'Seeds p2', apgcode: 'xp2_12', kind: 'oscillator', period: 2, count: 1 },
  ];
  expect(jsonLines(seeds.stdout)).toEqual([
    { file: '-', outcome: 'repeating', generation: '0', population: 2, period: 2, objects },
  ]);
  const early = await petri(['census', '--json', '--limit', '1e2'], { input: R_PENTOMINO });
  expect(jsonLines(early.stdout)).toMatchObject([{ outcome: 'unsettled', generation: '100' }]);
});

test('B0 and a bad limit are refused by name', async () => {
  const b0 = await petri(['census', '-r', 'B03/S23'], { input: R_PENTOMINO });
  expect([b0.status, b0.stderr]).toEqual([65, expect.stringContaining('(B0)')]);
  const limit = await petri(['identify', '--limit', '0'], { input: GLIDER });
  expect([limit.status, limit.stderr]).toEqual([64, expect.stringContaining('from 1 to')]);
});
