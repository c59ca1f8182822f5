import type { Rule } from '../core/rules/rule.ts';
import type { Samples } from '../engines/engine.ts';
import type { Tinted } from './tinted.ts';
import { appearanceOfSample, type Colour, type Palette } from './palette.ts';
import { tonesOf, toningFor } from './tones.ts';

/** Samples without a look. Unless they have states too, their values stay as they are. */
export function plainlyTinted(samples: Samples, rule: Rule, palette: Palette): Tinted {
  if (samples.states) {
    const toning = toningFor(samples, rule, palette);
    return { samples: { ...samples, values: tonesOf(samples, toning) }, colours: toning.colours };
  }
  const colourOf = (value: number): Colour =>
    appearanceOfSample(value, samples.level, rule, palette);
  return { samples, colours: Array.from({ length: 256 }, (_, value) => colourOf(value)) };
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
