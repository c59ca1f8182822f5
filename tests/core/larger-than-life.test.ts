import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RuleError } from '../../src/core/errors.ts';
import { weightsOf } from '../../src/core/rules/larger-than-life.ts';
import {
  formatRulestring,
  parseRule,
  parseRulestring,
} from '../../src/core/rules/rule-notation.ts';
import { mutationsOf, respellingsOf } from '../support/misspellings.ts';
import { LARGER_THAN_LIFE_FAMILIES } from '../support/larger-than-life.ts';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const anyRule = fc.oneof(...Object.values(LARGER_THAN_LIFE_FAMILIES));

test.each([
  [BOSCO, BOSCO],
  ['5,34,45,34,58', BOSCO],
  ['r5, c2, m1, s34..58, b34..45', BOSCO],
  ['R2,C2,S4,6,7,22-24,B7,6,13,NM', 'R2,C0,S4,6-7,22-24,B6-7,13'],
  ['R3,C5,S6-10,B4,10,N2', 'R3,C5,S6-10,B4,10,N2'],
  ['R1,C1,S,B,n#', 'R1,C0,S,B,N#'],
  ['R2,C0,S2,B3,N@a9b8c1h', 'R2,C0,S2,B3,N@A9B8C1H'],
  ['R1,C3,S2,B3,NW123401323,01a', 'R1,C3,S2,B3,NW123401323,01A'],
  [`${BOSCO}:T500,40`, `${BOSCO}:T500,40`],
  [`${BOSCO}:P9,0`, `${BOSCO}:P10,10`],
])('%s is written back as %s', (text, written) => {
  expect(formatRulestring(parseRulestring(text))).toBe(written);
});

test.each([
  ['R2,C2,S,B,N3', '00100 00100 11000 00010 00001'],
  ['R2,C2,S,B,NH', '11100 11110 11011 01111 00111'],
  ['R2,C2,M1,S1..1,B1..1,NB', '01010 10101 01110 10101 01010'],
  ['R2,C2,S,B,N@891891', '10001 00100 01010 00100 10001'],
  ['R1,C2,S,B,NG', '121 242 121'],
  ['R1,C2,S,B,NW1234D1329', '123 4-51 32-1'],
  ['R1,C2,S,B,NW0810080a850a081008', '8168 10-510 8168'],
])('%s weighs its neighbours', (text, weights) => {
  expect(weightsOf(parseRule(text)).join('')).toBe(weights.replaceAll(' ', ''));
});

test.each([
  ['R0,C2,S,B', 'range must be from 1 to 500'],
  ['R501,C2,S,B', 'range must be from 1 to 500'],
  ['R51,C2,S,B,NG', 'range must be from 1 to 50'],
  ['R1,C257,S,B', '2 to 256 states'],
  ['R1,C2,S9,B', 'counts up to 8'],
  ['R1,C2,S5-3,B', '5-3 runs backwards'],
  ['R1,C3,S,B0', 'cannot have B0'],
  ['R1,C2,S,B,NQ', 'no neighbourhood of that name'],
  ['R2,C2,S,B,N@123', 'N@ has 6 digits'],
  ['R1,C2,S,B,NW12', 'NW has 9 or 18 digits'],
  ['R1,C3,S,B,NW111111111,01', 'needs 3 weights of states'],
  ['R1,C2,S,B9,NW111111111,10', 'empty space cannot give birth'],
  ['R5,C0,S34..58', 'write Larger than Life like'],
  ['R2,C2,S6-9,B7,NL', 'triangular grid'],
  ['R2,C2,S2,B3,N@891891L', 'triangular grid'],
  [`${BOSCO}:K30*,30`, 'Larger than Life'],
])('%s is refused: %s', (text, cause) => {
  expect(() => parseRulestring(text)).toThrow(cause);
});

test('a rule reads back from its notation, whatever its case and spaces', () => {
  const spellings = anyRule.chain((rule) =>
    fc.tuple(fc.constant(rule), respellingsOf(rule.notation)),
  );
  fc.assert(fc.property(spellings, ([rule, text]) => void expect(parseRule(text)).toEqual(rule)));
});

test('a damaged rule is refused, or is a sound one', () => {
  const damaged = anyRule.chain(({ notation }) => mutationsOf(notation, ',.-RCMSBNW@HL0189F'));
  const property = fc.property(damaged, (text) => {
    let rule;
    try {
      rule = parseRule(text);
    } catch (error) {
      return void expect(error).toBeInstanceOf(RuleError);
    }
    expect(parseRule(rule.notation)).toEqual(rule);
  });
  fc.assert(property, { numRuns: 300 });
});
