import type { HuesName } from './looks.ts';
import { blend, type Colour, type Theme } from './palette.ts';

export interface Hues {
  /** From a newborn cell to one that has long been alive. */
  readonly ages: readonly Colour[];
  /** From the faintest trace of a change to the freshest. */
  readonly wash: readonly Colour[];
}

/** In the dark, cells are lights and the wash is their glow. In the light, they are ink on watercolour. */
// prettier-ignore
export const HUES: Record<HuesName, Record<Theme, Hues>> = {
  aurora: {
    dark: {
      ages: [[255, 244, 205], [255, 184, 140], [255, 128, 190], [178, 150, 255], [84, 222, 200]],
      wash: [[10, 50, 72], [26, 56, 140], [84, 44, 168], [164, 44, 150], [214, 62, 112]],
    },
    light: {
      ages: [[176, 14, 84], [140, 28, 140], [84, 52, 184], [24, 92, 176], [9, 112, 110]],
      wash: [[204, 238, 228], [168, 210, 250], [204, 180, 250], [255, 166, 204], [255, 200, 140]],
    },
  },
  ember: {
    dark: {
      ages: [[255, 250, 220], [255, 214, 100], [255, 164, 64], [248, 128, 72], [230, 112, 90]],
      wash: [[36, 22, 36], [76, 20, 42], [126, 26, 38], [176, 48, 26], [212, 88, 20]],
    },
    light: {
      ages: [[150, 16, 24], [128, 20, 44], [104, 26, 56], [84, 34, 58], [66, 42, 54]],
      wash: [[252, 238, 190], [254, 220, 136], [254, 192, 104], [252, 160, 96], [248, 134, 104]],
    },
  },
};

/** The colour at `part` of the way through evenly spaced stops, from 0 to 1. */
export function along(stops: readonly Colour[], part: number): Colour {
  const place = part * (stops.length - 1);
  const stop = Math.min(Math.floor(place), stops.length - 2);
  return blend(stops[stop]!, stops[stop + 1]!, place - stop);
}
