import { angleOf, scaleOf, similarity, transform } from '../../camera/matrix.ts';
import { matrixFrom, type View } from '../../camera/view.ts';
import { DEAD } from '../../core/cells/cell.ts';
import type { Topology } from '../../core/geometry/topology.ts';
import { appearanceOfOwn } from '../own-colours.ts';
import type { BeadLayer, FrameTiming, Tinted } from '../tinted.ts';
import { formatColour, type Colour, type Palette } from '../palette.ts';
import { BeadCache } from './bead-cache.ts';
import { drawEdges } from './edges.ts';
import type { Context2d } from './surface.ts';

/** In CSS pixels a cell: the grid starts to fade in, is fully there, and cells become beads. */
export const CLOSE_UP_FROM = 4;
const FULL_GRID_FROM = 14;
const BEADS_FROM = 8;

/** Over a wash, cells are beads at any size, and the grid waits until they are this much larger. */
const GRID_DELAY_OVER_WASH = 8;

/** With more cells than this to draw one by one, as on a very large screen, they stay square. */
const MOST_BEADS = 6000;

/** What a frame shows. */
export interface FrameContents extends Tinted {
  readonly palette: Palette;
  readonly topology: Topology;
}

export interface Scene extends FrameContents {
  /** Shades a tone for each sample, as a pixel each. */
  pictureOf(tones: Uint8Array): OffscreenCanvas;
  readonly timing: FrameTiming;
  readonly paintedFor: View;
  readonly pixelRatio: number;
}

/** Where the lines between cells fall, in whole pixels along the board's own axes. */
interface GridLines {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly cell: number;
  readonly line: number;
}

/** Draws cells that are large enough to have a shape, with the grid and the board's edge. */
export class CloseUp {
  private readonly beads = new BeadCache();

  /** @returns how many layers of beads it drew: more than one while cells are in mid-change. */
  draw(context: Context2d, scene: Scene): number {
    const { samples, palette, wash } = scene;
    const angle = angleOf(scene.paintedFor.matrix);
    const grid = gridLinesOf(scene, angle);
    const { xs, ys, cell, line } = grid;
    const extent = [xs[0]!, ys[0]!, xs.at(-1)! - xs[0]!, ys.at(-1)! - ys[0]!] as const;
    const layers = beadLayersOf(scene, cell);

    context.rotate(angle);
    if (layers.length === 0) {
      context.imageSmoothingEnabled = false;
      context.drawImage(scene.pictureOf(samples.values), ...extent);
      context.imageSmoothingEnabled = true;
    } else if (wash) {
      context.drawImage(scene.pictureOf(wash), ...extent);
    } else {
      context.fillStyle = formatColour(palette.dead);
      context.fillRect(...extent);
    }
    context.globalAlpha = gridOpacityOf(scene, cell);
    if (context.globalAlpha > 0) drawGrid(context, grid, palette);
    context.globalAlpha = 1;
    for (const layer of layers) this.drawBeads(context, grid, scene, layer);
    const [left, top, width, height] = extent;
    const outline = { left, top, right: left + width + line, bottom: top + height + line };
    drawEdges(context, scene, { ...outline, thickness: 2 * line, dash: cell });
    return layers.length;
  }

  private drawBeads(
    context: Context2d,
    { xs, ys, cell, line }: GridLines,
    scene: Scene,
    { tones, size }: BeadLayer,
  ): void {
    const { columns, rows } = scene.samples;
    const inset = Math.floor(cell * 0.04);
    const side = Math.floor(cell) - line - 2 * inset;
    const [shown, shrinkage] = [side * size, (side * (1 - size)) / 2];
    const drawBead = this.beads.inStyle(context, {
      side,
      colours: scene.colours,
      fill: (bead, colour) => fillBead(bead, 0, 0, side, colour),
    });

    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const state = tones[row * columns + column]!;
        if (state === DEAD) continue;
        const x = xs[column]! + line + inset + shrinkage;
        const y = ys[row]! + line + inset + shrinkage;
        const own = scene.samples.colours?.[row * columns + column];
        // Blends are too many to keep a picture of each.
        if (own) fillBead(context, x, y, side, appearanceOfOwn(own, scene.palette));
        else drawBead(state, x, y, shown);
      }
    }
  }
}

function fillBead(context: Context2d, x: number, y: number, side: number, colour: Colour): void {
  context.fillStyle = formatColour(colour);
  context.beginPath();
  context.roundRect(x, y, side, side, side * 0.3);
  context.fill();
}

export function lineWidthOf({ pixelRatio }: Scene): number {
  return Math.max(Math.floor(pixelRatio * 0.75), 1);
}

/** @param cell is its width in the bitmap's pixels. */
export function gridOpacityOf({ wash, pixelRatio }: Scene, cell: number): number {
  const pastStart = cell / pixelRatio - CLOSE_UP_FROM - (wash ? GRID_DELAY_OVER_WASH : 0);
  return Math.min(Math.max(pastStart, 0) / (FULL_GRID_FROM - CLOSE_UP_FROM), wash ? 0.6 : 1);
}

function gridLinesOf(scene: Scene, angle: number): GridLines {
  const { samples, paintedFor } = scene;
  const matrix = matrixFrom(samples, paintedFor);
  const cell = scaleOf(matrix);
  const line = lineWidthOf(scene);
  const [left, top] = transform(similarity(1, -angle), transform(matrix, [0, 0]));
  const lines = (first: number, cells: number): number[] =>
    // The nudge keeps lines that fall on half pixels from rounding now up, now down.
    Array.from({ length: cells + 1 }, (_, at) => Math.round(first + at * cell - line / 2 + 1e-6));
  return { xs: lines(left, samples.columns), ys: lines(top, samples.rows), cell, line };
}

/** None if they are too small, or too many. */
export function beadLayersOf(scene: Scene, cell: number, samplesPerSeen = 1): BeadLayer[] {
  const { samples, wash, beadsAt, timing, pixelRatio } = scene;
  if (!wash && cell / pixelRatio < BEADS_FROM) return [];
  const { columns, rows, values } = samples;
  let count = 0;
  for (let at = 0; at < columns * rows; at++) if (values[at] !== (wash?.[at] ?? DEAD)) count++;
  if (count > MOST_BEADS * samplesPerSeen) return [];
  return beadsAt?.(timing) ?? [{ tones: values, size: 1 }];
}

function drawGrid(context: Context2d, { xs, ys, line }: GridLines, palette: Palette): void {
  const [left, top] = [xs[0]!, ys[0]!];
  context.fillStyle = formatColour(palette.grid);
  for (const x of xs) context.fillRect(x, top, line, ys.at(-1)! - top);
  for (const y of ys) context.fillRect(left, y, xs.at(-1)! - left, line);
}
