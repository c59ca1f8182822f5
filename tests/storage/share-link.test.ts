import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scaleOf } from '../../src/camera/matrix.ts';
import { DEFAULT_VIEW } from '../../src/camera/view.ts';
import { moveCells, populationOf } from '../../src/core/cells/cells.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { FormatError } from '../../src/core/errors.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { formatRulestring, parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { runPattern } from '../../src/api/run-pattern.ts';
import { readFragment, writeFragment } from '../../src/storage/share-link.ts';
import { listOf, picture } from '../support/picture.ts';
import { gunPattern } from '../support/gun.ts';

const SCREEN = { width: 400, height: 800 };
const SIGHT = { view: DEFAULT_VIEW, ...SCREEN };
const VERSION_1 = readFileSync(new URL('link-version-1.txt', import.meta.url), 'utf8').trim();

const soupOf = (side) => soup({ x: -9n, y: 4n, width: side, height: side }, 0.5, seededRandom(1));
const factsOf = (it) => [it.name, formatRulestring(it), it.generation, listOf(it.cells)];

test('a link of version 1 opens', async () => {
  const { pattern, view } = await readFragment(VERSION_1, SCREEN);
  const cells = listOf(moveCells(picture`.o. ..o ooo`, -4n, 2n));
  expect(factsOf(pattern)).toEqual(['Glider', 'B36/S23:T30,20', 12n, cells]);
  expect(view).toEqual({ origin: { x: -3n, y: 3n }, matrix: [24, 0, 0, 24, 5, -7] });
});

test.each([
  ['an empty board', parseRulestring('B3/S23:P40,30')],
  ['a Klein bottle', { ...parseRulestring('B3/S23:K20*+1,12'), cells: picture`.o. ..o ooo` }],
  ['a Klein bottle on its side', { ...parseRulestring('B3/S23:K20,12*'), cells: picture`oo o.` }],
  ['a cross-surface', { ...parseRulestring('B2/S34H:C9,14'), cells: picture`oo o.` }],
  ['a sphere', { ...parseRulestring('LifeHistory:S16'), cells: picture`o23` }],
  ['a soup', { cells: soupOf(100n), name: '<b>Suppe</b> 🧫' }],
  ['dying cells', { ...parseRulestring('345/2/4'), cells: picture`o23`, generation: 2n ** 70n }],
  ['cells far out', { cells: moveCells(picture`ooo`, 2n ** 80n, -(2n ** 60n)) }],
])('a link holds %s', async (_, parts) => {
  const pattern = createPattern(parts);
  expect(factsOf((await readFragment(writeFragment(pattern, SIGHT), SCREEN)).pattern)).toEqual(
    factsOf(pattern),
  );
});

test('a link says whether its view was of hexagons', async () => {
  const pattern = createPattern(parseRulestring('B2/S34H'));
  for (const view of [DEFAULT_VIEW, { ...DEFAULT_VIEW, lattice: 'hexagonal' }]) {
    const opened = await readFragment(writeFragment(pattern, { ...SIGHT, view }), SCREEN);
    expect(opened.view.lattice).toBe(view.lattice);
  }
});

test('a link holds a gun with a trillion gliders', async () => {
  const pattern = await runPattern(gunPattern(), 2n ** 45n);
  const opened = (await readFragment(writeFragment(pattern, SIGHT), SCREEN)).pattern;
  expect(populationOf(opened.cells)).toBe(populationOf(pattern.cells));
});

test('a smaller screen zooms out to show what the sender saw', async () => {
  expect(scaleOf((await readFragment(VERSION_1, { width: 200, height: 900 })).view.matrix)).toBe(
    12,
  );
});

test('comments give way before the cells do', async () => {
  const random = seededRandom(1);
  const comments = Array.from({ length: 3000 }, () => String(random()));
  const fragment = writeFragment(createPattern({ cells: picture`ooo`, comments }), SIGHT);
  expect((await readFragment(fragment, SCREEN)).pattern.comments).toEqual([]);
  expect(writeFragment(createPattern({ cells: soupOf(400n) }), SIGHT)).toBeUndefined();
});

test('a link that is cut short, or has a character changed, never opens as another world', async () => {
  const original = await readFragment(VERSION_1, SCREEN);
  const outcomes = { refused: 0, same: 0 };
  for (let at = '#world='.length; at < VERSION_1.length; at++) {
    await expect(readFragment(VERSION_1.slice(0, at), SCREEN)).rejects.toThrow(
      /damaged or cut short/,
    );
    const changed =
      VERSION_1.slice(0, at) + (VERSION_1[at] === 'x' ? 'y' : 'x') + VERSION_1.slice(at + 1);
    try {
      expect(await readFragment(changed, SCREEN)).toEqual(original);
      outcomes.same++;
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
      outcomes.refused++;
    }
  }
  // Only the date and the length in gzip's own header and trailer go unchecked.
  expect(outcomes.same).toBeLessThan(20);
});

test('a full stop after a link does no harm, and a later version is named', async () => {
  expect((await readFragment(`${VERSION_1}).`, SCREEN)).pattern.name).toBe('Glider');
  await expect(readFragment('#world=2.abc', SCREEN)).rejects.toThrow(/newer version/);
});
