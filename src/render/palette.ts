import type { State } from '../core/cells/cell.ts';
import { stateColour, type Rule } from '../core/rules/rule.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export type Theme = 'light' | 'dark';

export interface Palette {
  /** What lies beyond the edge of a bounded board. */
  readonly bench: Colour;
  readonly dead: Colour;
  readonly grid: Colour;
  readonly edge: Colour;
  readonly alive: Colour;
  /** With colour by age, and with trails. */
  readonly newborn: Colour;
  readonly trail: Colour;
  /** The ramp of a Generations rule, from just after life to just before death. */
  readonly dying: readonly [Colour, Colour];
}

export const PALETTES: Record<Theme, Palette> = {
  light: {
    bench: [228, 223, 208],
    dead: [250, 247, 238],
    grid: [225, 219, 201],
    edge: [140, 150, 138],
    alive: [9, 112, 94],
    newborn: [218, 138, 0],
    trail: [36, 132, 196],
    dying: [
      [232, 128, 58],
      [245, 221, 170],
    ],
  },
  dark: {
    bench: [3, 9, 12],
    dead: [9, 22, 27],
    grid: [29, 53, 61],
    edge: [66, 112, 116],
    alive: [104, 240, 190],
    newborn: [255, 176, 72],
    trail: [96, 140, 255],
    dying: [
      [58, 134, 224],
      [48, 36, 100],
    ],
  },
};

/** Zoomed out, a square with a single live cell is this near to the colour of life. */
const FAINTEST = 0.45;

/** The one place where a cell's state becomes its appearance. */
export function appearanceOf(state: State, rule: Rule, palette: Palette): Colour {
  const colour = stateColour(rule, state);
  if (typeof colour === 'string') return palette[colour];
  return 'own' in colour ? colour.own : blend(...palette.dying, colour.dying);
}

/** The appearance of a square of many cells that is `fullness` full, from 0 to 255. */
function appearanceOfCrowd(fullness: number, palette: Palette): Colour {
  if (fullness === 0) return palette.dead;
  // Life is rarely more than half full, so that is where the colour tops out.
  const part = Math.min(fullness / 128, 1);
  return blend(palette.dead, palette.alive, FAINTEST + (1 - FAINTEST) * part);
}

/** @param value is one of the `values` of samples at `level`. */
export function appearanceOfSample(
  value: number,
  level: number,
  rule: Rule,
  palette: Palette,
): Colour {
  return level === 0 ? appearanceOf(value, rule, palette) : appearanceOfCrowd(value, palette);
}

export function blend(from: Colour, to: Colour, part: number): Colour {
  const mix = (channel: 0 | 1 | 2): number =>
    Math.round(from[channel] + (to[channel] - from[channel]) * part);
  return [mix(0), mix(1), mix(2)];
}

export function formatColour(colour: Colour): string {
  return `rgb(${colour.join()})`;
}
