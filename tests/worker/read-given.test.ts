import { expect, test } from 'vitest';
import { populationOf } from '../../src/core/cells/cells.ts';
import { formatRulestring } from '../../src/core/rules/rule-notation.ts';
import { readHandLink } from '../../src/formats/hand-link.ts';
import { readGiven } from '../../src/worker/board/read-given.ts';

const HEADED = '#N G & T\nx = 3, y = 3, rule = B3/S23:T30+5,20\nbo$2bo$3o!';

async function summaryOf(link) {
  const { pattern } = await readGiven(readHandLink(`http://localhost/${link}`));
  return `${populationOf(pattern.cells)} in ${formatRulestring(pattern)}`;
}

test.for([
  ['?pattern=acorn', '7 in B3/S23'],
  ['?pattern=Gosper+glider%20gun&rule=HighLife', '36 in B36/S23'],
  ['?rule=:T20,20#pattern=glider', '5 in B3/S23:T20,20'],
  ['#rle=bo$2bo$3o!', '5 in B3/S23'],
  ['?rule=B36/S23#rle=bo%242bo%243o%21', '5 in B36/S23'],
  ['#rle=BA3C!&rule=WireWorld', '5 in WireWorld'],
  ['#rle=x = 5, y = 1%0ABA3C!&rule=WireWorld', '5 in WireWorld'],
  ['#rle=x=5,y=1 BA3C!&rule=WireWorld:T8,8', '5 in WireWorld:T8,8'],
  ['#rle=2A$2B!&rule=345/2/4:T30+5,20', '4 in 345/2/4:T30+5,20'],
  ['#rle=x%20=%203,%20y%20=%201,%20rule%20=%20B2/S%203o!', '3 in B2/S'],
  [`#rle=${encodeURIComponent(HEADED)}`, '5 in B3/S23:T30+5,20'],
  [`#${new URLSearchParams({ rle: HEADED })}`, '5 in B3/S23:T30+5,20'],
  ['#rle=#C 100% sure?%0A3o!&rule=B2/S', '3 in B2/S'],
  ['#rle=xq4_153', '5 in B3/S23'],
])('%s is %s', async ([link, summary]) => {
  expect(await summaryOf(link)).toBe(summary);
});

test.for([
  ['?pattern=acor', 'no pattern is called "acor"; try "acorn"'],
  ['#rle=', 'it is empty'],
  ['#rle=3o!&rule=B9/S', 'B9/S'],
  ['#rle=C!&rule=B3/S23', 'no state 3'],
  ['?pattern=acorn&speed=-1', 'the speed must be'],
])('%s is refused', async ([link, message]) => {
  await expect(summaryOf(link)).rejects.toThrow(message);
});

test('a link has a speed, and says whether to play', () => {
  expect(readHandLink('?pattern=a')).toMatchObject({ autoplay: false, speed: undefined });
  expect(readHandLink('?autoplay&speed=max#rle=o!')).toMatchObject({
    autoplay: true,
    speed: Infinity,
  });
  expect(readHandLink('#rle=o!&speed=2.5&autoplay=0')).toMatchObject({
    autoplay: false,
    speed: 2.5,
  });
});
