import { formatMatrix } from '../../camera/matrix.ts';
import { concat } from '../../core/bytes.ts';
import { hexagonPath, overhangOf } from '../../core/geometry/lattice.ts';
import { printable } from '../../core/printable.ts';
import type { Samples } from '../../engines/engine.ts';
import { formatColour, type Palette } from '../palette.ts';
import { tonesOf, type Toning } from '../tones.ts';
import type { Layout } from './layout.ts';
import { BEAD, isBeaded } from './raster.ts';

interface Drawing {
  readonly samples: Samples;
  readonly layout: Layout;
  readonly toning: Toning;
  readonly palette: Palette;
  readonly title?: string;
}

/** One unit is one sample, and each tone is one path. It yields the share that is done. */
export function* encodeSvg(drawing: Drawing): Generator<number, Uint8Array> {
  const { layout, toning, palette, title } = drawing;
  const { width, height, turn } = layout;
  const [columns, rows] = turn ? [width, height] : [layout.columns, layout.rows];
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${columns} ${rows}">`,
    ...(title ? [`<title>${escaped(title)}</title>`] : []),
    `<rect width="${columns}" height="${rows}" fill="${formatColour(layout.hexagons ? palette.grid : palette.dead)}"/>`,
    ...(turn ? [`<g transform="${formatMatrix(turn)}">`] : []),
    ...(layout.hexagons
      ? honeycomb(layout, palette)
      : isBeaded(layout)
        ? [grid(layout, palette)]
        : []),
  ];
  const parts = [encode(`${lines.join('\n')}\n`)];
  for (const [tone, outline] of (yield* outlinesByTone(drawing)).entries()) {
    if (outline.length === 0) continue;
    const style = styleOf(formatColour(toning.colours[tone]!), layout);
    parts.push(encode(`<path ${style} d="`), ...outline, encode('"/>\n'));
  }
  // Joining a large one takes a slice of its own.
  yield 1;
  return concat([...parts, encode(turn ? '</g>\n</svg>\n' : '</svg>\n')]);
}

const ENCODER = new TextEncoder();
const encode = (text: string): Uint8Array => ENCODER.encode(text);

/** A string that is added to piece by piece takes many times its length, until it is encoded. */
const SAMPLES_A_BAND = 2 ** 15;

/** A bead is a small square with a thick, round-cornered stroke. */
const CORE = { from: 2 * BEAD.inset + BEAD.radius, stroke: 2 * BEAD.radius };

const HEXAGON_SIZE = 0.88;

function styleOf(colour: string, layout: Layout): string {
  if (layout.hexagons && isBeaded(layout)) return `fill="${colour}"`;
  const style = isBeaded(layout)
    ? `stroke="${colour}" stroke-width="${CORE.stroke}" stroke-linejoin="round" transform="translate(${CORE.from.toFixed(2)} ${CORE.from.toFixed(2)})"`
    : 'shape-rendering="crispEdges"';
  return `fill="${colour}" ${style}`;
}

function* outlinesByTone({ samples, layout, toning }: Drawing): Generator<number, Uint8Array[][]> {
  const outlines = toning.colours.map((): Uint8Array[] => []);
  const band = toning.colours.map(() => '');
  const rowsABand = Math.ceil(SAMPLES_A_BAND / layout.columns);
  const tones = tonesOf(samples, toning);
  const beaded = isBeaded(layout);
  for (let y = 0; y < layout.rows; y++) {
    const toneAt = (x: number): number => tones[y * samples.columns + x]!;
    for (let x = 0, run; x < layout.columns; x += run) {
      const tone = toneAt(x);
      run = 1;
      while (!beaded && x + run < layout.columns && toneAt(x + run) === tone) run++;
      if (tone > 0) band[tone] += outlineOf(x, y, run, layout);
    }
    if ((y + 1) % rowsABand !== 0 && y + 1 < layout.rows) continue;
    band.forEach((text, tone) => text && outlines[tone]!.push(encode(text)));
    band.fill('');
    if (y + 1 < layout.rows) yield y / layout.rows;
  }
  return outlines;
}

/** A bead, or else a run of samples. Small hexagons lie as bricks do. */
function outlineOf(x: number, y: number, run: number, layout: Layout): string {
  const beaded = isBeaded(layout);
  if (layout.hexagons) {
    return beaded ? hexagonPath(x, y, HEXAGON_SIZE) : `M${x - 0.25} ${y}h${run}l.5 1h-${run}z`;
  }
  const core = (1 - 2 * CORE.from).toFixed(2);
  const [across, down] = beaded ? [core, core] : [run, 1];
  return `M${x} ${y}h${across}v${down}h-${across}z`;
}

function grid({ columns, rows, pitch }: Layout, palette: Palette): string {
  const lines = [
    ...Array.from({ length: columns + 1 }, (_, x) => `M${x} 0v${rows}`),
    ...Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}h${columns}`),
  ];
  const style = `stroke="${formatColour(palette.grid)}" stroke-width="${(1 / pitch).toFixed(3)}"`;
  return `<path ${style} d="${lines.join('')}"/>`;
}

/** The board, which need not fill the picture, and its grid. */
function honeycomb(layout: Layout, palette: Palette): string[] {
  const out = overhangOf('hexagonal');
  const [from, width, height] = [-out, layout.columns + 2 * out, layout.rows + 2 * out].map((at) =>
    at.toFixed(3),
  );
  const board = (fill: string): string =>
    `<rect x="${from}" y="${from}" width="${width}" height="${height}" fill="${fill}"/>`;
  const blank = board(formatColour(palette.dead));
  if (!isBeaded(layout)) return [blank];
  const outlines = [
    hexagonPath(0, 0),
    hexagonPath(1, 0),
    hexagonPath(0, 1),
    hexagonPath(-1, 0),
    hexagonPath(0, -1),
  ];
  const style = `fill="none" stroke="${formatColour(palette.grid)}" stroke-width="${(1 / layout.pitch).toFixed(3)}"`;
  return [
    blank,
    `<pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse"><path ${style} d="${outlines.join('')}"/></pattern>`,
    board('url(#grid)'),
  ];
}

/** XML has no way at all to write U+FFFE and U+FFFF. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
