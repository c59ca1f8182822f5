import { expect, test } from 'vitest';
import { cellsOf } from '../../src/core/cells/cells-builder.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { parseRule } from '../../src/core/rules/rule-notation.ts';
import { appearanceOf, formatColour, PALETTES } from '../../src/render/palette.ts';
import { allAtOnce } from '../../src/core/sliced.ts';
import { beginStill } from '../../src/render/picture/picture.ts';
import { Raster } from '../../src/render/picture/raster.ts';
import { toningFor } from '../../src/render/tones.ts';
import { builds } from '../support/engines.ts';

const distance = (a, b) => Math.hypot(...a.map((channel, at) => channel - b[at]));
const tableIn = (colours) => ({ ...parseRule('WireWorld'), states: colours.length, colours });

test.each(Object.values(PALETTES))(
  'on the $theme board, no two states of Super look alike',
  (palette) => {
    const colours = Array.from({ length: 26 }, (_, state) =>
      appearanceOf(state, parseRule('LifeSuper'), palette),
    );
    const gaps = colours.flatMap((one, at) =>
      colours.slice(0, at).map((other) => distance(one, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  },
);

test("a table's colour is kept where it shows, and changed where it would not", () => {
  const [white, navy, red] = [
    [255, 255, 255],
    [0, 0, 64],
    [220, 0, 0],
  ];
  const rule = tableIn([[0, 0, 0], white, navy, red]);
  const on = (palette) => [1, 2, 3].map((state) => appearanceOf(state, rule, palette));
  expect(on(PALETTES.light)).toEqual([[0, 0, 0], navy, red]);
  expect(on(PALETTES.dark)).toEqual([white, [191, 191, 255], red]);
});

test.each([0, 3])('at level %i, 256 states leave a GIF its clear colour', (level) => {
  const rule = tableIn(Array.from({ length: 256 }, (_, state) => [state, 40, 160]));
  const toning = toningFor({ level }, rule, PALETTES.light);
  const raster = new Raster({ level, pitch: 1 }, toning, PALETTES.light);
  expect(raster.colours.length).toBe(255);
});

test('a picture from afar shows marks in their own colours', () => {
  const rule = parseRule('LifeHistory');
  const cells = cellsOf([2, 4, 6].map((state) => ({ x: BigInt(state * 5000), y: 0n, state })));
  const options = { format: 'svg', theme: 'dark', size: 200 };
  const svg = new TextDecoder().decode(
    allAtOnce(beginStill(builds.simd(createPattern({ rule, cells })), options)),
  );
  for (const state of [2, 4, 6]) {
    expect(svg).toContain(formatColour(appearanceOf(state, rule, PALETTES.dark)));
  }
});
