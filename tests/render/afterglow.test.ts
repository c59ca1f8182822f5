import { expect, test } from 'vitest';
import { LIFE } from '../../src/core/rules/rule-notation.ts';
import { Afterglow } from '../../src/render/afterglow.ts';
import { PALETTES } from '../../src/render/palette.ts';

const { alive, dead, newborn } = PALETTES.dark;

/** Shows a row of cells such as `.oo`, starting at `x`, and gives their colours. */
function screen(options) {
  const afterglow = new Afterglow(options);
  return (generation, row, x = 0n) => {
    const values = Uint8Array.from(row, (mark) => Number(mark === 'o'));
    const region = { x, y: 0n, level: 0, columns: row.length, rows: 1, values };
    const { samples, colours } = afterglow.tint(region, BigInt(generation), LIFE, 'dark', 24);
    return Array.from(samples.values, (value) => colours[value]);
  };
}

test('a newborn ripens into the colour of life', () => {
  const show = screen({ age: true, trails: false });
  show(0, 'o.o');
  expect(show(1, 'oo.')).toEqual([alive, newborn, dead]);
  expect([alive, newborn]).not.toContainEqual(show(2, 'oo.')[1]);
  for (let generation = 3; generation < 20; generation++) show(generation, 'oo.');
  expect(show(20, 'oo.')).toEqual([alive, alive, dead]);
});

test('a trail stays with its cell through a pan, and fades', () => {
  const show = screen({ age: false, trails: true });
  show(0, '.o.');
  const [, fresh] = show(1, '...');
  expect(fresh).not.toEqual(dead);
  expect(show(1, '...', 1n)).toEqual([fresh, dead, dead]);
  for (let generation = 2; generation < 40; generation++) show(generation, '...');
  expect(show(40, '...')).toEqual([dead, dead, dead]);
});

test('erasing and rewinding leave no trail', () => {
  const show = screen({ age: false, trails: true });
  show(5, 'oo');
  expect(show(5, 'o.')).toEqual([alive, dead]);
  expect(show(4, '..')).toEqual([dead, dead]);
});
