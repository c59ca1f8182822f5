import { expect, test } from 'vitest';
import { similarity } from '../../src/camera/matrix.ts';
import { plane, UNBOUNDED } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { LIFE, parseRule } from '../../src/core/rules/rule-notation.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { appearanceOf, PALETTES } from '../../src/render/palette.ts';
import { plainlyTinted, shade } from '../../src/render/shade.ts';
import { regionFor } from '../../src/render/viewport.ts';
import { picture } from '../support/picture.ts';

const { light } = PALETTES;

function phoneAt(scale, x = 0n) {
  const view = { origin: { x, y: 0n }, matrix: similarity(scale) };
  return { view, width: 390, height: 844, pixelRatio: 3, theme: 'light', moving: false };
}

test('dying cells run down the ramp, each in a colour of its own', () => {
  const colours = [0, 1, 2, 3, 4, 5].map((state) => appearanceOf(state, parseRule('/2/6'), light));
  expect(colours.slice(0, 3)).toEqual([light.dead, light.alive, light.dying[0]]);
  expect(colours[5]).toEqual(light.dying[1]);
  expect(new Set(colours.map(String)).size).toBe(6);
});

test.each([0.5, 2 ** -10, 2 ** -60])('a lone glider shows at %d px a cell', async (scale) => {
  const engine = (await nodeEngines())(createPattern({ cells: picture`.o. ..o ooo` }));
  const region = regionFor(phoneAt(scale), UNBOUNDED);
  expect(region.columns * region.rows).toBeLessThan(1_000_000);
  const { samples, colours } = plainlyTinted(engine.sample(region), LIFE, light);
  const reds = shade(samples, colours).filter((_, index) => index % 4 === 0);
  expect(reds.some((red) => light.dead[0] - red > 100)).toBe(true);
});

test('only the board is sampled, and nothing when it is out of sight', () => {
  const board = plane(10, 6);
  expect(regionFor(phoneAt(4), board)).toEqual({ level: 0, x: -5n, y: -3n, columns: 10, rows: 6 });
  expect(regionFor(phoneAt(4, 1000n), board)).toBeUndefined();
});
