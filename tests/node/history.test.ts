import { expect, test } from 'vitest';
import {
  boundsOf,
  eachCell,
  populationOf,
  readPattern,
  runPattern,
  writePattern,
} from '../../src/index.ts';

const POST = 'x = 7, y = 3, rule = LifeHistory\n3.D$ACE2.BF$3.D!\n';
const { pattern } = readPattern(POST);
const statesOf = (...what) => [...eachCell(...what)].map(({ state }) => state).sort();

test('programs count, measure and list the live cells, and can ask for the marks', () => {
  expect([populationOf(pattern.cells), boundsOf(pattern.cells).width]).toEqual([3n, 3n]);
  expect(statesOf(pattern.cells)).toEqual([1, 1, 1]);
  expect(statesOf(pattern.cells, { marks: true })).toEqual([1, 2, 3, 4, 4, 5, 6]);
});

test('marks outlast a run, a copy, and RLE and Macrocell', async () => {
  expect(writePattern(structuredClone(pattern), 'rle')).toBe(POST);
  const later = await runPattern(pattern, 2);
  const reread = readPattern(writePattern(later, 'macrocell')).pattern;
  expect(writePattern(reread, 'rle')).toContain('.B.D$A2C2.BF$.B.D!');
});

test('formats and rules of two states keep the odd ones', () => {
  expect(writePattern(pattern, 'cells')).toBe('!\nOOO\n');
  const { rule } = readPattern('x = 1, y = 1\no!').pattern;
  expect(writePattern({ ...pattern, rule }, 'rle')).toContain('rule = B3/S23\n3o!');
});
