import type { Samples } from '../engines/engine.ts';
import { appearanceOf, appearanceOfCrowd, type Colour, type Palette } from './palette.ts';

/** The colour of each value that samples of a level can have. */
export function coloursFor(level: number, states: number, palette: Palette): Colour[] {
  return Array.from({ length: 256 }, (_, value) =>
    level === 0 ? appearanceOf(value, states, palette) : appearanceOfCrowd(value, palette),
  );
}

/** RGBA pixels, one for each sample, at the start of `room`. */
export function shade(
  { columns, rows, values }: Samples,
  colours: readonly Colour[],
  room = new ArrayBuffer(4 * columns * rows),
): Uint8ClampedArray<ArrayBuffer> {
  const table = new Uint8Array(256 * 4).fill(255);
  colours.forEach((colour, value) => table.set(colour, value * 4));
  const words = new Uint32Array(table.buffer);
  const pixels = new Uint32Array(room, 0, columns * rows);
  for (let at = 0; at < pixels.length; at++) pixels[at] = words[values[at]!]!;
  return new Uint8ClampedArray(room, 0, pixels.byteLength);
}
