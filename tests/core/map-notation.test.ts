import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import {
  formatRulestring,
  parseRule,
  parseRulestring,
} from '../../src/core/rules/rule-notation.ts';
import { RULE_FAMILIES } from '../support/arbitrary.ts';
import { builds } from '../support/engines.ts';
import { mutationsOf, respellingsOf } from '../support/misspellings.ts';
import { drawingOf, picture } from '../support/picture.ts';

/** Life's table, from its definition: the middle cell is bit 4 of the index. */
const LIFE_DIGITS = (() => {
  const bytes = new Uint8Array(64);
  for (let index = 0; index < 512; index++) {
    const count = (index & ~16).toString(2).replaceAll('0', '').length;
    if (count === 3 || (count === 2 && index & 16)) bytes[index >> 3] |= 128 >> (index & 7);
  }
  return Buffer.from(bytes).toString('base64').slice(0, 86);
})();

const anyMap = fc.oneof(RULE_FAMILIES.MAP, RULE_FAMILIES['Generations MAP']);

test('a MAP rule is its truth table', () => {
  const { birth, survival } = parseRule('Life');
  expect(parseRule(`MAP${LIFE_DIGITS}`)).toMatchObject({ birth, survival, neighbourhood: 'moore' });
});

test.each([
  [`map${LIFE_DIGITS}==`, `MAP${LIFE_DIGITS}`],
  [`MAP${LIFE_DIGITS}/4:T30,20`, `MAP${LIFE_DIGITS}/4:T30,20`],
  ['MAPIIA45D4DEAA128390372D4', 'MAPIIA45D4DEAA128390372Dw'],
  ['MAPAb///3', 'MAPAb///w'],
  ['MAPAb///3/3', 'MAPAb///w/3'],
  ['MAPAbcdeA/2', 'MAPAbcdeA'],
  ['w 030', 'W30'],
])('%s is written back as %s', (text, written) => {
  expect(formatRulestring(parseRulestring(text))).toBe(written);
});

test.each([
  [`MAP${LIFE_DIGITS.slice(1)}`, '86, 22 or 6 digits'],
  ['MAPAbcdeA/257', '2 to 256 states'],
  ['MAPgbcdeA/3', 'cannot have B0'],
  ['W31', 'even number from 0 to 254'],
  ['W256', 'even number from 0 to 254'],
  ['B45/S34L', 'triangular grid'],
  ['B4x/S12yLV', 'triangular grid'],
  ['LifeInvestigator', 'Investigator'],
  ['B36/S23Investigator', 'Investigator'],
  ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'Margolus'],
  ['B2o/S2m34H', 'hexagonal rules with letters'],
  ['B3/S23|B36/S23', 'alternating'],
])('%s is refused: %s', (text, cause) => {
  expect(() => parseRule(text)).toThrow(cause);
});

test('rule 30 draws its rows', () => {
  const engine = builds.simd(createPattern({ rule: parseRule('W30'), cells: picture`o` }));
  engine.advance(3n);
  expect(drawingOf(engine.snapshot())).toBe(drawingOf(picture`...o... ..ooo.. .oo..o. oo.oooo`));
});

test('a MAP rule reads back from its notation, whatever its spaces', () => {
  const spellings = anyMap.chain((rule) =>
    fc.tuple(fc.constant(rule), respellingsOf(rule.notation, false)),
  );
  fc.assert(fc.property(spellings, ([rule, text]) => void expect(parseRule(text)).toEqual(rule)));
});

test('a damaged one is refused, or is a sound one', () => {
  const rules = fc.oneof(anyMap, RULE_FAMILIES.Wolfram);
  const property = fc.property(
    rules.chain(({ notation }) => mutationsOf(notation, '/=+Aw05')),
    (text) => {
      let rule;
      try {
        rule = parseRule(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(RuleError);
      }
      expect(parseRule(rule.notation)).toEqual(rule);
    },
  );
  fc.assert(property, { numRuns: 300 });
});
