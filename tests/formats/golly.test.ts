import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spellRulestring } from '../../src/core/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { drawingOf, listOf } from '../support/picture.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { ALL_RULES, anyPattern, TWO_STATE_RULES } from './arbitraries.ts';

/** Golly loads the text and saves it as Macrocell, its only output that keeps the position. */
function throughGolly(text, { rule }, folder) {
  const [input, output] = [join(folder, 'in'), join(folder, 'out.mc')];
  writeFileSync(input, text);
  const algorithm = rule.states > 2 ? 'Generations' : 'HashLife';
  execFileSync('bgolly', ['-a', algorithm, '-m', '0', '-o', output, input], { stdio: 'pipe' });
  return readPattern(readFileSync(output)).pattern;
}

const placed = (pattern) => [listOf(pattern.cells), spellRulestring(pattern)];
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
