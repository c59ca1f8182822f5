import { expect, test } from 'vitest';
import { countsOf, toggleCount } from '../../src/core/rules/rule-counts.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';

test.each([
  ['B3/S23', 'birth', 6, 'B36/S23'],
  ['B3/S23', 'survival', 2, 'B3/S3'],
  ['B3/S2-i34q', 'survival', 4, 'B3/S2-i34'],
  ['345/2/4', 'survival', 4, '35/2/4'],
  ['/2/3', 'birth', 3, '/23/3'],
  ['B2/S34H', 'survival', 4, 'B2/S3H'],
])('in %s, toggling %s on %i gives %s', (before, outcome, count, after) => {
  expect(toggleCount(parseRule(before), outcome, count).notation).toBe(after);
});

test('a count that only some shapes meet is neither on nor off', () => {
  const counts = countsOf(parseRule('B3/S2-i3'), 'survival');
  expect(counts.slice(1, 4)).toEqual(['none', 'some', 'all']);
});
