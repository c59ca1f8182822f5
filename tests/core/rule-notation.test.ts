import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleError } from '../../src/core/errors.ts';
import {
  formatRulestring,
  parseRule,
  parseRulestring,
} from '../../src/core/rules/rule-notation.ts';
import { anyRule } from '../support/arbitrary.ts';

test.each([
  ...['B3/S23', 'S23/B3', 'b3s23', 'B3_S23', '23/3', ' B3 / S32 ', 'life', '23/3/2'].map((text) => [
    text,
    'B3/S23',
  ]),
  ...['B2/S', 'B2', '/2', 'Seeds'].map((text) => [text, 'B2/S']),
  ...['345/2/4', 'B2/S345/4', 'B2/S345/C4', 'star wars'].map((text) => [text, '345/2/4']),
  ...['B36/23', 'S23/36', '23/B36', '36/S23'].map((text) => [text, 'B36/S23']),
  ...['LifeHistory', 'lifehistory', 'B3S23History', '23/3 History'].map((text) => [
    text,
    'LifeHistory',
  ]),
  ['HighLifeSuper:T8', 'B36/S23Super:T8,8'],
  ['b2/s34hhistory', 'B2/S34HHistory'],
  ['B3/23', 'B3/S23'],
  ['B3/2-i34q', 'B3/S2-i34q'],
  ['B2/345/4', '345/2/4'],
  ...['B2/C3', 'B2//3'].map((text) => [text, '/2/3']),
  ['Day and Night', 'B3678/S34678'],
  ['brians-brain', '/2/3'],
  ['b2/s34h', 'B2/S34H'],
  ['23/2v', 'B2/S23V'],
  ['B2cekin/S12', 'B2-a/S12'],
  ['B3/S2aceikn3', 'B3/S23'],
  ['B3/S23:t30', 'B3/S23:T30,30'],
  ['Life:P20,0', 'B3/S23:P20,0'],
  ['B3/S23:T12+5,10', 'B3/S23:T12+5,10'],
  ['B3/S23:T12,10-13', 'B3/S23:T12,10-3'],
  ['B3/S23:T0,0', 'B3/S23'],
])('%j is %s', (text, spelling) => {
  expect(formatRulestring(parseRulestring(text))).toBe(spelling);
});

test.each([
  ['B03/S23History', 'a rule without B0'],
  ['345/2/4Super', 'of two states'],
  ['LifeHistoryHistory', 'of two states'],
  ['B39/S23', 'at most 8 neighbours'],
  ['B5/S2V', 'at most 4 neighbours'],
  ['B7/S2H', 'at most 6 neighbours'],
  ['B2z/S', 'no shape 2z'],
  ['B2a/SH', 'letters need all eight'],
  ['23/03/3', 'cannot have B0'],
  ['23/3/257', '2 to 256 states'],
  ...['', '23', 'Codd', 'B3/S23x', 'B3/B3', 'B3-/S23', 'constructor'].map((text) => [
    text,
    'is not a rule',
  ]),
  ['B3/S23:K10*,10*', 'has one twist'],
  ['B3/S23:K10*,10+1', 'only on its twisted edges'],
  ['B3/S23:K10*,0', 'a side of 0'],
  ['B3/S23:T10*,10', 'only a Klein bottle'],
  ['B3/S23:C10+1,10', 'only a torus'],
  ['B3/S23:S10,12', 'a sphere is square'],
  ['B3/S23:P10+1,10', 'only a torus'],
  ['B3/S23:T10+1,10+1', 'only one pair'],
  ['B3/S23:T', 'write a plane as'],
])('%j is refused: %s', (text, cause) => {
  expect(() => parseRulestring(text)).toThrow(RuleError);
  expect(() => parseRulestring(text)).toThrow(cause);
});

test("a rule's notation reads back as the same rule", () => {
  fc.assert(fc.property(anyRule, (rule) => void expect(parseRule(rule.notation)).toEqual(rule)));
});
