import { expect, test } from 'vitest';
import { readPattern } from '../../src/formats/read.ts';
import { drawingOf } from '../support/picture.ts';

const SITE = 'https://catagolue.hatsya.com/object';

test.each([
  [`${SITE}/xq4_456/b3s23`, 'B3/S23'],
  [`${SITE}/xq4_456`, 'B3/S23'],
  [`  ${SITE}/xq4_456/b36s23/?offset=1#top\r\n`, 'B36/S23'],
  ['catagolue.appspot.com/object/xq4_456/b3s2-i34q', 'B3/S2-i34q'],
  [`Look what I found (${SITE}/xq4_456/b38s23).\nNice, isn't it?`, 'B38/S23'],
  [`[url=${SITE}/xq4_456/b2s34h]${SITE}/xq4_456/b2s34h[/url]`, 'B2/S34H'],
  ['xq4_456/b36s23', 'B36/S23'],
  [`${SITE}/xq4_456/g4b2s345`, '345/2/4'],
  [`${SITE}/xq4_456/r5b34t45s34t58`, 'R5,C0,M1,S34..58,B34..45,NM'],
])('%j opens in %s', (text, rule) => {
  const { pattern, format, warnings } = readPattern(text);
  expect([drawingOf(pattern.cells), pattern.rule.notation]).toEqual(['.o.\n..o\nooo', rule]);
  expect([pattern.name, format, warnings]).toEqual(['xq4_456', 'apgcode', []]);
});

test('beside cells, an address is only a remark', () => {
  const text = `#C ${SITE}/xq4_456/b36s23\nx = 2, y = 2\n2o$2o!\nSee ${SITE}/xp2_7/b3s23`;
  const { pattern, warnings } = readPattern(text);
  expect([drawingOf(pattern.cells), warnings]).toEqual(['oo\noo', []]);
});

test.each([
  ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac/b3s23', 'does not spell out its cells'],
  ['ov_p30/b3s23', 'does not spell out its cells'],
  ['xq1_3_03/g3b2s', 'cells of several states'],
  ['xs4_33/b39s23', 'at most 8 neighbours'],
  ['xs4_33/xsomething', 'needs the file xsomething.rule'],
])('%s is refused: %s', (path, reason) => {
  expect(() => readPattern(`${SITE}/${path}`)).toThrow(reason);
});
