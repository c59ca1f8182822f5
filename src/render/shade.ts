import type { Rule } from '../core/rules/rule.ts';
import type { Samples } from '../engines/engine.ts';
import { appearanceOfSample, type Colour, type Palette } from './palette.ts';

/** The colour of each value that samples of a level can have. */
export function coloursFor(level: number, rule: Rule, palette: Palette): Colour[] {
  return Array.from({ length: 256 }, (_, value) => appearanceOfSample(value, level, rule, palette));
}

/** RGBA pixels, one for each sample, at the start of `buffer`. */
export function shade(
  { columns, rows, values }: Samples,
  colours: readonly Colour[],
  buffer = new ArrayBuffer(4 * columns * rows),
): Uint8ClampedArray<ArrayBuffer> {
  const table = new Uint8Array(256 * 4).fill(255);
  colours.forEach((colour, value) => table.set(colour, value * 4));
  const words = new Uint32Array(table.buffer);
  const pixels = new Uint32Array(buffer, 0, columns * rows);
  for (let at = 0; at < pixels.length; at++) pixels[at] = words[values[at]!]!;
  return new Uint8ClampedArray(buffer, 0, pixels.byteLength);
}
