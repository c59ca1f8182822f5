import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring, parseRule } from '../../src/core/rules/rule-notation.ts';
import { readPattern } from '../../src/formats/read.ts';
import { writePattern } from '../../src/formats/write.ts';
import { RULE_FAMILIES } from '../support/arbitrary.ts';
import { GLIDER } from '../support/known-patterns.ts';
import { LARGER_THAN_LIFE_FAMILIES } from '../support/larger-than-life.ts';
import { drawingOf } from '../support/picture.ts';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const WIDEST_MASK = `R44,C0,S2,B3,N@${'B0'.repeat(990)}`;

test.each([
  ['r5, c0, m1, s34..58, b34..45, nm', BOSCO],
  ['R5, C0, M1, S34..58, B34..45, NM', BOSCO],
  ['5, 34, 45, 34, 58', BOSCO],
  [`${BOSCO} : T 60, 40`, `${BOSCO}:T60,40`],
  ['R2, C2, S2-3, 5, B3, 7, N2', 'R2,C0,S2-3,5,B3,7,N2'],
  ['R2,C2,S,B1,N#', 'R2,C0,S,B1,N#'],
  ['R2,C2,S2,B', 'R2,C0,S2,B'],
  ['MAPAbcdeA==', 'MAPAbcdeA'],
  ['MAPAbcdeA==/3:P9', 'MAPAbcdeA/3:P9,9'],
  ['W 30', 'W30'],
  [WIDEST_MASK, WIDEST_MASK],
])('a header takes %s, with its line break or without', (rule, written) => {
  for (const gap of ['\n', '\r\n', ' ']) {
    const { pattern } = readPattern(`x = 3, y = 3, rule = ${rule}${gap}bo$2bo$3o!`);
    expect(formatRulestring(pattern)).toBe(written);
    expect(drawingOf(pattern.cells)).toBe(drawingOf(GLIDER));
  }
});

test.each(['rle', 'macrocell'])('%s keeps any such rule', (format) => {
  const { MAP, Wolfram } = RULE_FAMILIES;
  const rules = fc.oneof(MAP, Wolfram, ...Object.values(LARGER_THAN_LIFE_FAMILIES));
  const property = fc.property(rules, (rule) => {
    const text = writePattern(createPattern({ rule, cells: GLIDER }), format);
    expect(readPattern(text).pattern.rule).toEqual(rule);
  });
  fc.assert(property, { numRuns: 60, examples: [[parseRule(WIDEST_MASK)]] });
});

test('a rule file may have a name like that of another family', () => {
  for (const name of ['Maple', 'StateInvestigator']) {
    const table = `@RULE ${name}\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n`;
    const { pattern } = readPattern(`x = 1, y = 1, rule = ${name}\no!\n${table}`);
    expect(pattern.rule).toMatchObject({ kind: 'table', notation: name });
  }
});
