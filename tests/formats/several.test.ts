import { expect, test } from 'vitest';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { choicesIn } from '../../src/formats/choices.ts';
import { contentsOf } from '../../src/formats/contents.ts';
import { readPattern } from '../../src/formats/read.ts';
import { drawingOf } from '../support/picture.ts';

const GLIDER = '#N Glider\nx = 3, y = 3\nbo$2bo$3o!';
const BLINKER = '#N Blinker\n#C Wow!\nx = 3, y = 1, rule = B36/S23\n3o!';

const choicesOf = async (text) => choicesIn(await contentsOf(text), async () => undefined);

const summaryOf = async (text) =>
  (await choicesOf(text)).map(({ pattern, refusal }) =>
    pattern ? [pattern.name, formatRulestring(pattern), drawingOf(pattern.cells)] : refusal,
  );

test.each([
  ['one after another', `${GLIDER}\n${BLINKER}`],
  ['in a post', `At x = 1, y = 2 is\n[code]${GLIDER}[/code]\nand\n[code]${BLINKER}[/code]\nBye!`],
  ['on one line', `${GLIDER} and ${BLINKER}`.replaceAll('\n', ' ')],
  ['when the first lacks its "!"', `${GLIDER.slice(0, -1)}\n\nand also\n${BLINKER}`],
])('two patterns %s each keep their name and rule', async (_, text) => {
  expect(await summaryOf(text)).toEqual([
    ['Glider', 'B3/S23', '.o.\n..o\nooo'],
    ['Blinker', 'B36/S23', 'ooo'],
  ]);
  expect(readPattern(text).warnings).toContain('there are 2 patterns, and this is the first');
});

test('patterns of other kinds are found too, after those with a header', async () => {
  const post = `A beacon:\n\nOO.\nO..\n\nor this\n${GLIDER}\nor 2o$2o! or\nxp2_7`;
  expect((await summaryOf(post)).map(([, , drawing]) => drawing)).toEqual([
    '.o.\n..o\nooo',
    'oo\no.',
    'oo\noo',
    'o\no\no',
  ]);
  expect(await summaryOf('3o!\n2o$2o!')).toHaveLength(2);
});

test('one that cannot be read is listed with its line in the whole text', async () => {
  expect((await summaryOf(`${GLIDER}\n\nx = 1, y = 1, rule = B9/S\no!`))[1]).toMatch(
    /^line 5: .*at most 8/,
  );
});

test.each(['...', '5$', '!!! wow', 'x = 3, y = 3', 'x = 0, y = 0\n!', '#Life 1.06'])(
  '%j offers nothing, though the library reads it as empty',
  async (text) => {
    await expect(choicesOf(text)).rejects.toThrow('it has no live cells');
    expect(readPattern(text).pattern.cells.root).toBeFalsy();
  },
);

test('an empty pattern beside a live one is no choice', async () => {
  expect(await summaryOf(`x = 0, y = 0\n!\n${GLIDER}`)).toHaveLength(1);
});
