import { expect, test } from 'vitest';
import { similarity } from '../../src/camera/matrix.ts';
import { boxIn } from '../../src/camera/view.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { PALETTES } from '../../src/render/palette.ts';
import { layOut } from '../../src/render/picture/layout.ts';
import { allAtOnce } from '../../src/core/sliced.ts';
import { beginStill } from '../../src/render/picture/picture.ts';
import { Raster } from '../../src/render/picture/raster.ts';
import { toningFor } from '../../src/render/tones.ts';
import { builds } from '../support/engines.ts';
import { picture } from '../support/picture.ts';

const engine = builds.simd(createPattern({ cells: picture`ooo o..` }));

/** A quarter turn clockwise, on a screen whose clear area is off its middle. */
const area = { middle: [0, -20], width: 40, height: 60 };
const view = { origin: { x: 1n, y: 1n }, matrix: similarity(10, Math.PI / 2, [0, 0], area.middle) };
const options = { size: 6, theme: 'light', box: boxIn(view, area), turned: { view, area } };

test('a turned picture shows the cells as the screen does', () => {
  const layout = layOut(options.box, options);
  const palette = PALETTES.light;
  const raster = new Raster(layout, toningFor(layout, engine.rule, palette), palette);
  const marks = [...raster.paint(engine.sample(layout))].map((ink) => (ink ? 'o' : '.'));
  expect(marks.join('').match(/.{4}/g)).toEqual(['....', '....', '.oo.', '..o.', '..o.', '....']);
});

test('a turned SVG has the shape of the area, and one turned group', () => {
  const text = new TextDecoder().decode(
    allAtOnce(beginStill(engine, { ...options, format: 'svg' })),
  );
  expect(text).toMatch(/viewBox="0 0 4 6".*<g transform="matrix\([^,]*,1,-1,.*<path.*<\/g>/s);
});
