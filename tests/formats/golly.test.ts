import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { writePattern } from '../../src/formats/write.ts';
import { throughGolly } from '../support/golly.ts';
import { drawingOf, listOf } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { ALL_RULES, anyPattern, TWO_STATE_RULES } from './arbitraries.ts';

const placed = (pattern) => [listOf(pattern.cells), formatRulestring(pattern)];
const dated = (pattern) => [placed(pattern), pattern.generation];

describeWith('bgolly')('Golly reads back what Petri writes', () => {
  test.each([
    ['rle', ALL_RULES, dated],
    ['macrocell', ALL_RULES, dated],
    ['life106', TWO_STATE_RULES, placed],
    ['cells', ['B3/S23'], (pattern) => drawingOf(pattern.cells)],
  ])('as %s', (format, rules, kept) => {
    const folder = scratchFolder();
    const property = fc.property(anyPattern(rules), (pattern) => {
      const back = throughGolly(writePattern(pattern, format), pattern, folder);
      expect(kept(back)).toEqual(kept(pattern));
    });
    fc.assert(property, { numRuns: 30 });
  });
});
