import { inverse, scaleOf, type Matrix } from '../../camera/matrix.ts';
import { cellOfPlace } from '../../core/geometry/lattice.ts';
import type { Samples } from '../../engines/engine.ts';
import { blend, type Colour, type Palette } from '../palette.ts';
import { tonesOf, type Toning } from '../tones.ts';
import { BEADS_FROM, type Layout } from './layout.ts';

/** How many strengths of a tone smooth a bead's corners, where a picture has room for them. */
const MOST_STRENGTHS = 5;
/** A GIF's colours, less empty space, the grid and the clear one. */
const INKS = 253;
const [EMPTY, GRID, FIRST_TONE] = [0, 1, 2];

/** In pixels. A little over half, so that a line that falls between two pixels is not lost. */
const HALF_LINE = 0.51;

/** A bead's gap and corner radius, as shares of its cell. */
export const BEAD = { inset: 0.04, radius: 0.27 };

/** Paints samples as indexed pixels, with no canvas: the same in a browser and in Node. */
export class Raster {
  readonly colours: readonly Colour[];
  /** One sample's pixels, by tone. */
  private readonly sprites: readonly Uint8Array[];
  private readonly strengths: number;

  constructor(
    private readonly layout: Layout,
    private readonly toning: Toning,
    { dead, grid }: Palette,
  ) {
    const strengths = Math.min(MOST_STRENGTHS, Math.floor(INKS / (toning.colours.length - 1)));
    const strengthsOf = (colour: Colour): Colour[] =>
      Array.from({ length: strengths }, (_, at) => blend(dead, colour, (at + 1) / strengths));
    this.colours = [dead, grid, ...toning.colours.slice(1).flatMap(strengthsOf)];
    this.strengths = strengths;
    this.sprites = toning.colours.map((_, tone) => spriteOf(tone, strengths, layout));
  }

  paint(samples: Samples): Uint8Array {
    const { columns, rows, pitch, width, height, turn } = this.layout;
    const tones = tonesOf(samples, this.toning);
    if (this.layout.hexagons) return this.paintHexagons(tones, samples.columns, inverse(turn!));
    if (turn) return this.paintTurned(tones, samples.columns, inverse(turn));
    const pixels = new Uint8Array(width * height);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const sprite = this.sprites[tones[row * samples.columns + column]!]!;
        for (let y = 0, from = 0; y < pitch; y++) {
          const start = (row * pitch + y) * width + column * pitch;
          for (let x = 0; x < pitch; x++) pixels[start + x] = sprite[from++]!;
        }
      }
    }
    return pixels;
  }

  /** Each pixel takes the ink that lies under its middle. */
  private paintTurned(tones: Uint8Array, stride: number, toSamples: Matrix): Uint8Array {
    const { columns, rows, pitch, width, height } = this.layout;
    const pixels = new Uint8Array(width * height);
    for (let y = 0.5, at = 0; y < height; y++) {
      for (let x = 0.5; x < width; x++, at++) {
        const across = toSamples[0] * x + toSamples[2] * y + toSamples[4];
        const down = toSamples[1] * x + toSamples[3] * y + toSamples[5];
        if (across < 0 || across >= columns || down < 0 || down >= rows) continue;
        const tone = tones[Math.floor(down) * stride + Math.floor(across)]!;
        const within = Math.floor((down % 1) * pitch) * pitch + Math.floor((across % 1) * pitch);
        pixels[at] = this.sprites[tone]![within]!;
      }
    }
    return pixels;
  }

  /** Hexagons do not tile a sprite, so each pixel asks how deep it lies in its own. */
  private paintHexagons(tones: Uint8Array, stride: number, toPlaces: Matrix): Uint8Array {
    const { columns, rows, width, height, turn } = this.layout;
    const [cell, beaded] = [scaleOf(turn!), isBeaded(this.layout)];
    const pixels = new Uint8Array(width * height).fill(GRID);
    for (let y = 0.5, at = 0; y < height; y++) {
      for (let x = 0.5; x < width; x++, at++) {
        const across = toPlaces[0] * x + toPlaces[2] * y + toPlaces[4];
        const down = toPlaces[1] * x + toPlaces[3] * y + toPlaces[5];
        const [column, row] = cellOfPlace([across, down], 'hexagonal');
        if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
        const depth = cell * depthInHexagon(across - column - 0.5, down - row - 0.5);
        if (beaded && depth < HALF_LINE) continue;
        const cover = beaded ? Math.min(Math.max(depth - cell * BEAD.inset, 0), 1) : 1;
        pixels[at] = inkOf(tones[row * stride + column]!, cover, this.strengths);
      }
    }
    return pixels;
  }
}

/** In cells, from a place to the nearest side. The place counts from the hexagon's middle. */
function depthInHexagon(x: number, y: number): number {
  return (1 - Math.max(Math.abs(2 * x - y), Math.abs(2 * y - x), Math.abs(x + y))) / 2;
}

function inkOf(tone: number, cover: number, strengths: number): number {
  const strength = tone === 0 ? 0 : Math.round(cover * strengths);
  return strength === 0 ? EMPTY : FIRST_TONE + (tone - 1) * strengths + strength - 1;
}

export function isBeaded({ level, pitch }: Layout): boolean {
  return level === 0 && pitch >= BEADS_FROM;
}

function spriteOf(tone: number, strengths: number, layout: Layout): Uint8Array {
  const { pitch } = layout;
  return new Uint8Array(pitch * pitch).map((_, at) => {
    const [x, y] = [at % pitch, Math.floor(at / pitch)];
    if (!isBeaded(layout)) return inkOf(tone, 1, strengths);
    return x === 0 || y === 0 ? GRID : inkOf(tone, coverOfBead(x, y, pitch), strengths);
  });
}

/** How much of a pixel a bead covers, from its distance to the rounded square's edge. */
function coverOfBead(x: number, y: number, pitch: number): number {
  const radius = pitch * BEAD.radius;
  const straight = (pitch - 1) / 2 - Math.floor(pitch * BEAD.inset) - radius;
  const beyond = (at: number): number => Math.max(Math.abs(at - pitch / 2) - straight, 0);
  return Math.min(Math.max(radius - Math.hypot(beyond(x), beyond(y)) + 0.5, 0), 1);
}
