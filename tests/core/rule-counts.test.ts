import { expect, test } from 'vitest';
import { lettersFor, shapeOfLetter } from '../../src/core/rules/neighbourhood.ts';
import { countsOf, toggleCount, toggleLetter } from '../../src/core/rules/rule-counts.ts';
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

test.each([
  ['B3/S23', 'survival', '2i', 'B3/S2-i3'],
  ['B3/S2-i3', 'survival', '2i', 'B3/S23'],
  ['B3/S2-i3', 'survival', '4q', 'B3/S2-i34q'],
  ['B2a/S', 'birth', '2a', 'B/S'],
  ['B3/S23', 'birth', '7e', 'B37e/S23'],
  ['345/2/4', 'birth', '2k', '345/2-k/4'],
])('in %s, toggling %s on %s gives %s', (before, outcome, [count, letter], after) => {
  expect(toggleLetter(parseRule(before), outcome, Number(count), letter).notation).toBe(after);
});

test('the picture of each letter is a shape that has that count and that letter', () => {
  for (let count = 1; count < 8; count++) {
    for (const letter of lettersFor(count)) {
      expect(parseRule(`B${count}${letter}/S`).birth[shapeOfLetter(count, letter)]).toBe(true);
    }
  }
});
