import type { State } from '../core/cells/cell.ts';
import { stateColour, type Rule } from '../core/rules/rule.ts';

export type Colour = readonly [red: number, green: number, blue: number];

export type Theme = 'light' | 'dark';

export interface Palette {
  readonly theme: Theme;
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
    theme: 'light',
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
    theme: 'dark',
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

/** The least contrast ratio between a state and empty space. */
const LEAST_CONTRAST = 1.7;

/** The one place where a cell's state becomes its appearance. */
export function appearanceOf(state: State, rule: Rule, palette: Palette): Colour {
  const colour = stateColour(rule, state);
  if (typeof colour === 'string') return palette[colour];
  if ('dying' in colour) return blend(...palette.dying, colour.dying);
  return 'own' in colour ? readableOn(palette, colour.own) : colour[palette.theme];
}

/**
 * A colour that its author chose for another background. One that would be lost on this board keeps
 * its hue, and is as dark as it was light, or the reverse; failing that, it is moved until it shows.
 */
function readableOn({ dead, theme }: Palette, own: Colour): Colour {
  const shows = (colour: Colour): boolean =>
    Math.abs(Math.log(luminanceOf(colour) / luminanceOf(dead))) >= Math.log(LEAST_CONTRAST);
  if (shows(own)) return own;
  const shift = 255 - Math.max(...own) - Math.min(...own);
  let colour: Colour = [own[0] + shift, own[1] + shift, own[2] + shift];
  const ink = theme === 'dark' ? 255 : 0;
  while (!shows(colour)) colour = blend(colour, [ink, ink, ink], 0.05);
  return colour;
}

/** With the allowance for glare that WCAG's contrast ratio makes. */
function luminanceOf([red, green, blue]: Colour): number {
  const linear = (channel: number): number => (channel / 255) ** 2.2;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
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
