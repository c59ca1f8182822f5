import { expect, test } from 'vitest';
import { boundsOf, populationOf } from '../../src/core/cells/cells.ts';
import { readPattern } from '../../src/formats/read.ts';
import { runPattern } from '../../src/api/run-pattern.ts';

// Each result is the population, width and height that `bgolly -m 40` gave for a clean RLE.
const B_HEPTOMINO = [20, 8, 18];
const IN_HIGHLIFE = [22, 7, 9];
const ACORN = [96, 30, 14];

test.each([
  ['one line', '#N B #C Busy x = 4, y = 3, rule = B36/S23 ob2o$3o$bo!', IN_HIGHLIFE],
  ['a rule without its S', 'x = 4, y = 3, rule = B36/23\nob2o$3o$bo!', IN_HIGHLIFE],
  ['no "!", then prose', 'x = 4, y = 3\nob2o$3o$bo\nbest wishes, bob!', B_HEPTOMINO],
  ['no header, then text', 'bo$3bo$2o2b3o!\n[[ THEME 6 ]]', ACORN],
  ['tabs and trailing spaces', '\tO.OO \n\tOOO.  \n\t.O..\n', B_HEPTOMINO],
  ['#P blocks alone', '#P -3 0\n.*\n...*\n**\n#P 1 2\n***', ACORN],
  ['coordinates alone', '-2 0\n0 1\n-3 2\n-2 2\n1 2\n2 2\n3 2', ACORN],
  ["David Bell's format", '! "main" (cells 7)\nk3h@!\n.O\n3.O\n2O2.3O', ACORN],
])('%s runs as in Golly', async (_, text, expected) => {
  const { cells } = await runPattern(readPattern(text).pattern, 40n);
  const { width, height } = boundsOf(cells);
  expect([populationOf(cells), width, height].map(Number)).toEqual(expected);
});
