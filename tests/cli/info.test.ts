import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch-folder.ts';
import { jsonLines, petri } from './petri.ts';

const GLIDER = '#N Glider\n#CXRLE Pos=-5,7 Gen=1200\nx = 3, y = 3\nbo$2bo$3o!';

test('--json gives a line for each file, goes on past errors, and then exits 65', async () => {
  const cwd = scratchFolder({ 'bad.rle': 'x = 1, y = 1\n?', 'glider.rle': GLIDER });
  const { stdout, status } = await petri(
    ['info', 'bad.rle', 'none', 'glider.rle', '-c', '4', '--json'],
    { cwd },
  );
  expect(stdout.split('\n')).toEqual([
    '{"file":"bad.rle","error":"bad.rle:2: \\"?\\" has no meaning among the cells of an RLE"}',
    '{"file":"none","error":"none: no such file or directory"}',
    '{"file":"glider.rle","format":"rle","rule":"B3/S23","generation":"1204","population":"5",' +
      '"x":"-4","y":"8","width":"3","height":"3"}',
    '',
  ]);
  expect(status).toBe(65);
});

test('without --json it prints a table', async () => {
  expect((await petri(['info'], { input: GLIDER })).stdout).toBe(`stdin
  name        Glider
  format      RLE
  rule        B3/S23
  generation  1,200
  population  5
  box         3 × 3, from x = -5, y = 7
`);
});

/** Checks each row of a folder's expected.tsv: file, generations, population, width, height. */
async function checkFolder(cwd) {
  const [, ...lines] = readFileSync(join(cwd, 'expected.tsv'), 'utf8').trim().split('\n');
  const rows = lines.map((line) => line.split('\t').slice(0, 5));
  expect(rows).not.toHaveLength(0);
  for (const count of new Set(rows.map(([, generations]) => generations))) {
    const expected = rows.filter(([, generations]) => generations === count);
    const files = expected.map(([file]) => file);
    const { stdout } = await petri(['info', '--json', '-c', count, ...files], { cwd });
    const actual = jsonLines(stdout).map(({ file, error, population, width, height }) =>
      error ? [file, count, 'refused', '-', '-'] : [file, count, population, width, height],
    );
    expect(actual).toEqual(expected);
  }
}

describe('population and box are as in Golly', () => {
  test('for the fixtures', () => checkFolder('tests/fixtures/patterns'));

  const corpus = process.env.PETRI_CORPUS;
  test.skipIf(!corpus)('for the collection in PETRI_CORPUS', () => checkFolder(corpus));
});
