import { expect, test } from 'vitest';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { chooseEngine } from '../../src/engines/choose-engine.ts';

test.each([
  ['auto', 'B3/S23', 'auto'],
  ['tiles', 'B3/S23', 'tiles'],
  ['hashlife', '/2/3', 'hashlife'],
  ['auto', 'B3/S23:P20,0', 'tiles'],
  ['hashlife', 'B3/S23:T20,20', 'tiles'],
])('a preference for %s in %s gives %s', (preferred, rulestring, chosen) => {
  expect(chooseEngine(preferred, parseRulestring(rulestring))).toBe(chosen);
});
