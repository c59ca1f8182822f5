import { describe, expect, test } from 'vitest';
import { LIFE } from '../../src/core/rules/life.ts';
import { Afterglow } from '../../src/render/afterglow.ts';
import { LOOKS } from '../../src/render/looks.ts';
import { PALETTES } from '../../src/render/palette.ts';

const SIDE = 40;
const MIDDLE = 20 * SIDE + 20;

/** A square of samples with only these values, by their places. */
function samplesOf(level, entries) {
  const values = new Uint8Array(SIDE * SIDE);
  for (const [at, value] of entries) values[at] = value;
  return { x: 0n, y: 0n, level, columns: SIDE, rows: SIDE, values };
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(colour) {
  const [red, green, blue] = colour.map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe.each(['light', 'dark'])('in the %s theme', (theme) => {
  const { dead } = PALETTES[theme];
  const shown = (afterglow, samples, generation, size) => {
    const tinted = afterglow.tint(samples, generation, LIFE, theme, size);
    return (at) => tinted.colours[tinted.samples.values[at]];
  };

  test.each(Object.keys(LOOKS))('a lone cell from afar stands out, with a halo: %s', (name) => {
    const colourAt = shown(new Afterglow(LOOKS[name]), samplesOf(10, [[MIDDLE, 1]]), 0n, 1);
    expect(contrast(colourAt(MIDDLE), dead)).toBeGreaterThan(4);
    expect(colourAt(MIDDLE + 1)).not.toEqual(dead);
    expect(colourAt(MIDDLE + 2)).toEqual(dead);
  });

  test('from afar a fuller square is still the stronger', () => {
    const halves = Array.from({ length: SIDE * SIDE }, (_, at) => [at, at < MIDDLE ? 2 : 9]);
    const samples = samplesOf(6, halves);
    const colourAt = shown(new Afterglow(LOOKS.plain), samples, 0n, 1);
    expect(contrast(colourAt(MIDDLE), dead)).toBeGreaterThan(1.5 * contrast(colourAt(0), dead));
  });

  test.each(['aurora', 'ember'])('%s spreads about a death, and cools to nothing', (name) => {
    const afterglow = new Afterglow(LOOKS[name]);
    const empty = samplesOf(0, []);
    shown(afterglow, samplesOf(0, [[MIDDLE, 1]]), 0n, 8);
    expect(shown(afterglow, empty, 1n, 8)(MIDDLE + 1)).not.toEqual(dead);
    for (let generation = 2n; generation < 80n; generation++) afterglow.remember(empty, generation);
    expect(shown(afterglow, empty, 80n, 8)(MIDDLE)).toEqual(dead);
  });
});

test('one world leaves no trail in the next', () => {
  const afterglow = new Afterglow(LOOKS.trails);
  afterglow.remember(samplesOf(0, [[MIDDLE, 1]]), 0n);
  afterglow.forget();
  expect(afterglow.tint(samplesOf(0, []), 1n, LIFE, 'dark', 8).samples.values[MIDDLE]).toBe(0);
});
