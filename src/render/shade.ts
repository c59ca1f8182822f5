import type { Samples } from '../engines/engine.ts';
import { appearanceOf, appearanceOfCrowd, type Palette } from './palette.ts';

/** RGBA pixels, one for each sample. */
export function shade(
  { level, columns, rows, values }: Samples,
  states: number,
  palette: Palette,
): Uint8ClampedArray<ArrayBuffer> {
  const table = new Uint8Array(256 * 4).fill(255);
  for (let value = 0; value < 256; value++) {
    const colour =
      level === 0 ? appearanceOf(value, states, palette) : appearanceOfCrowd(value, palette);
    table.set(colour, value * 4);
  }
  const colours = new Uint32Array(table.buffer);
  const pixels = new Uint32Array(columns * rows);
  for (let at = 0; at < pixels.length; at++) pixels[at] = colours[values[at]!]!;
  return new Uint8ClampedArray(pixels.buffer);
}
