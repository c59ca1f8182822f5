import { expect, test } from 'vitest';
import { takeCensus } from '../../src/analysis/census.ts';
import { AnalysisContext } from '../../src/analysis/context.ts';
import { explainCentre } from '../../src/analysis/explain.ts';
import { forecast } from '../../src/analysis/forecast.ts';
import { identify } from '../../src/analysis/identify.ts';
import { surroundingsOf } from '../../src/analysis/surroundings.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';

const context = new AnalysisContext(builds.simd);
const patternOf = (drawing, rule = 'LifeHistory') =>
  createPattern({ rule: parseRule(rule), cells: picture(drawing) });

const MARKED_GLIDER = '6..... ...... ...3.. ..2.5. ..ooo4';

test('marks, and a wall that nothing touches, make no difference to what an object is', () => {
  expect(identify(patternOf(MARKED_GLIDER), context).name).toBe('Glider');
  const { rows, population } = takeCensus(patternOf(MARKED_GLIDER), context);
  expect([population, rows.map(({ identity }) => identity.name)]).toEqual([5, ['Glider']]);
});

test('a wall that kills is followed by Identify, and named by the census', () => {
  const walledBlock = patternOf('6oo 6oo');
  expect(identify(walledBlock, context)).toMatchObject({ kind: 'dies', generations: 2 });
  expect(() => takeCensus(walledBlock, context)).toThrow('its walls');
});

test('a census is refused if a glider leaves towards a wall', () => {
  const pattern = patternOf(`.o. ..o ooo ${'. '.repeat(20)} ${'6'.repeat(40)}`);
  expect(() => takeCensus(pattern, context)).toThrow('its walls');
});

test('the forecast and the explanation of a cell know of walls', () => {
  const around = surroundingsOf(builds.simd(patternOf('6.. .3o .oo')), { x: 1n, y: 1n }, 5);
  expect(forecast(around)).toEqual({ births: [], deaths: [{ x: 0, y: 0, state: 1 }] });
  expect(explainCentre(around).sentence).toContain('beside a wall');
});

test('a table has no census, but what repeats in it is told', () => {
  const loop = patternOf('.2o. 3..3 .33.', 'WireWorld');
  expect(identify(loop, context)).toMatchObject({ kind: 'oscillator', period: 6 });
  expect(() => takeCensus(loop, context)).toThrow('WireWorld is not one');
});
