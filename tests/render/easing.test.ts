import { expect, test } from 'vitest';
import { Easing } from '../../src/render/easing.ts';

/** Shows a row of cells such as `.oo`, and gives the size that each is drawn at. */
function screen(frameMs = 0) {
  const easing = new Easing();
  return (now, generation, row) => {
    const values = Uint8Array.from(row, (mark) => Number(mark === 'o'));
    const samples = { x: 0n, y: 0n, level: 0, columns: row.length, rows: 1, values };
    const layers = easing.layersAt({ now, frameMs }, samples, values, BigInt(generation));
    return [...row].map((_, at) => layers.find(({ tones }) => tones[at])?.size ?? 0);
  };
}

test('the newborn grow and the dead shrink, and then all is at rest', () => {
  const show = screen();
  show(0, 0, 'oo..');
  expect(show(1000, 1, '.oo.')).toEqual([1, 1, 0, 0]);
  const [dying, steady, born] = show(1060, 1, '.oo.');
  expect([dying > born, dying < 1, steady, born > 0]).toEqual([true, true, 1, true]);
  expect(show(1240, 1, '.oo.')).toEqual([0, 1, 1, 0]);
});

test.each([
  ['a quick generation', 0, 20, 1],
  ['a leap', 0, 1000, 2],
  ['an edit', 0, 1000, 0],
  ['a frame that takes longer than its generation', 80, 66, 1],
])('%s is shown at once', (_, frameMs, now, generation) => {
  const show = screen(frameMs);
  show(0, 0, 'o.');
  expect(show(now, generation, '.o')).toEqual([0, 1]);
});
