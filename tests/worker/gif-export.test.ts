import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { parseRulestring } from '../../src/core/rules/rule-notation.ts';
import { allAtOnce } from '../../src/core/sliced.ts';
import { renderPicture } from '../../src/render/picture/picture.ts';
import { animate, partToAnimate } from '../../src/worker/gif-export.ts';
import { builds } from '../support/engines.ts';
import { at, worldOf } from '../support/worlds.ts';

// The least budget, of 64 MB.
beforeEach(() => vi.stubGlobal('navigator', { deviceMemory: 1 }));
afterEach(() => vi.unstubAllGlobals());

const squareAt = (x, y, side) => ({ ...at(x, y), width: BigInt(side), height: BigInt(side) });
const VAST = soup(squareAt(-3000, -3000, 6000), 0.5, seededRandom(1));

/** Its engine is as large as one that has filled its share. */
function vastWorld(rule) {
  const world = worldOf({ cells: VAST, ...parseRulestring(rule) });
  vi.spyOn(world, 'engineBytes', 'get').mockReturnValue(45 * 2 ** 20);
  return world;
}

const optionsFor = (box, step = 12n) => ({
  ...{ format: 'gif', size: 64, theme: 'dark', box },
  animation: { frames: 3, step, framesASecond: 10 },
});

describe('a GIF of a vast world', () => {
  // Under these, every cell in reach counts.
  test.each([
    ['B1357/S1357', 5],
    ['B1357/S1357:T6000,6000', 5],
    ['B1357/S1357:P6000,6000', 2990],
  ])('in %s needs only a part', (rule, x) => {
    const world = vastWorld(rule);
    const [whole, options] = [world.pattern(), optionsFor(squareAt(x, -9, 8))];
    const part = partToAnimate(whole, world, options);
    expect(part.cells.level).toBeLessThan(9);
    expect(allAtOnce(animate(part, builds.simd, options))).toEqual(
      allAtOnce(renderPicture(whole, builds.simd, options)),
    );
  });

  test.each([
    ['all of it', optionsFor()],
    ['a wide view', optionsFor(squareAt(-2000, -2000, 4000))],
    ['many generations', optionsFor(squareAt(0, 0, 8), 1100n)],
    ['a view beside an edge that wraps', optionsFor(squareAt(2990, 0, 8))],
  ])('is refused for %s', (_, options) => {
    const world = vastWorld('B3/S23:T6000,6000');
    expect(() => partToAnimate(world.pattern(), world, options)).toThrow(
      'too large to animate whole',
    );
  });
});

test('few cells are animated whole, however much HashLife has remembered of them', () => {
  const world = worldOf({ cells: soup(squareAt(0, 0, 99), 0.5, seededRandom(1)) });
  vi.spyOn(world, 'engineBytes', 'get').mockReturnValue(45 * 2 ** 20);
  const whole = world.pattern();
  expect(partToAnimate(whole, world, optionsFor())).toBe(whole);
});

test.each(['B3/S23', 'WireWorld:T40,40', 'R2,C0,S3-6,B4-5'])(
  'a GIF of a small world in %s is the one that the command line makes',
  (rule) => {
    const cells = soup(squareAt(-9, -9, 18), 0.4, seededRandom(1));
    const world = worldOf({ cells, generation: 5n, ...parseRulestring(rule) });
    const [whole, options] = [world.pattern(), optionsFor()];
    expect(allAtOnce(animate(partToAnimate(whole, world, options), builds.simd, options))).toEqual(
      allAtOnce(renderPicture(whole, builds.simd, options)),
    );
  },
);
