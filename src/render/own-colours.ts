// Cells that have colours of their own, as in a shared room.

import type { Samples } from '../engines/engine.ts';
import { blend, type Colour, type Palette } from './palette.ts';

/** Zoomed out, a square with a single live cell is this near to the cell's colour. */
const FAINTEST = 0.7;

/** @param colour is one of a sample's `colours`. */
export function appearanceOfOwn(colour: number, palette: Palette, strength = 1): Colour {
  const own: Colour = [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
  return blend(palette.dead, own, ((colour >>> 24) / 255) * strength);
}

/** Goes over the pixels that `shade` gave, and repaints the live ones. */
export function shadeOwn(pixels: Uint8ClampedArray, samples: Samples, palette: Palette): void {
  const { colours, values, level } = samples;
  colours?.forEach((colour, at) => {
    if (!colour) return;
    const strength = level ? Math.min(FAINTEST + values[at]! / 255, 1) : 1;
    pixels.set(appearanceOfOwn(colour, palette, strength), 4 * at);
  });
}
