import { angleOf, product, scaleOf, similarity, transform } from '../../camera/matrix.ts';
import { matrixFrom } from '../../camera/view.ts';
import { DEAD } from '../../core/cells/cell.ts';
import { overhangOf } from '../../core/geometry/lattice.ts';
import type { Size } from '../../core/geometry/size.ts';
import { appearanceOfOwn } from '../own-colours.ts';
import { formatColour, type Colour } from '../palette.ts';
import type { BeadLayer } from '../tinted.ts';
import { BeadCache } from './bead-cache.ts';
import { beadLayersOf, gridOpacityOf, lineWidthOf, type Scene } from './close-up.ts';
import { drawEdges } from './edges.ts';
import { Surface, type Context2d } from './surface.ts';

/** In cells: from one row to the next, and from a hexagon's middle to a corner. */
const ROW = Math.sqrt(3) / 2;
const RADIUS = 1 / Math.sqrt(3);

const OVERHANG = overhangOf('hexagonal');

/** As shares of a bead's width: how round its corners are. */
const ROUNDING = 0.16;

/** The samples are a parallelogram around the screen, of which up to half is out of sight. */
const SAMPLES_PER_SEEN = 2;

/** In pixels along the board's own axes: the middle of the first sample, and a cell's width. */
interface Rows {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  /** Where along a row the canvas starts and ends. */
  readonly seen: readonly [from: number, to: number];
}

/** Draws hexagonal cells that are large enough to have a shape, with the grid and the board's edge. */
export class HexagonCloseUp {
  private readonly beads = new BeadCache();
  private readonly gridSurface = new Surface();

  /** @returns how many layers of beads it drew: more than one while cells are in mid-change. */
  draw(context: Context2d, scene: Scene): number {
    const { samples, paintedFor, palette, wash } = scene;
    const matrix = matrixFrom(samples, paintedFor);
    const [angle, cell] = [angleOf(matrix), scaleOf(matrix)];
    const [left, top] = transform(product(similarity(1, -angle), matrix), [0.5, 0.5]);
    const rows = { left, top, cell, seen: spanAlong(angle, context.canvas) };
    const layers = beadLayersOf(scene, cell, SAMPLES_PER_SEEN);
    const [right, bottom] = [samples.columns + OVERHANG, samples.rows + OVERHANG];
    const extent = [-OVERHANG, -OVERHANG, right + OVERHANG, bottom + OVERHANG] as const;
    const inPlaces = (): void => context.setTransform(new DOMMatrix([...matrix]));
    const alongRows = (): void => context.setTransform(new DOMMatrix([...similarity(1, angle)]));

    inPlaces();
    context.fillStyle = formatColour(palette.dead);
    context.fillRect(...extent);
    if (layers.length === 0) {
      alongRows();
      drawBricks(context, rows, scene.pictureOf(samples.values));
    } else if (wash) {
      context.drawImage(scene.pictureOf(wash), 0, 0);
    }

    inPlaces();
    context.globalAlpha = gridOpacityOf(scene, cell);
    if (context.globalAlpha > 0) {
      context.fillStyle = this.gridPattern(context, cell, scene);
      context.fillRect(...extent);
    }
    context.globalAlpha = 1;
    const thickness = (2 * lineWidthOf(scene)) / cell;
    drawEdges(context, scene, {
      left: extent[0],
      top: extent[1],
      right,
      bottom,
      thickness,
      dash: 1,
    });

    alongRows();
    for (const layer of layers) this.drawBeads(context, rows, scene, layer);
    return layers.length;
  }

  /** One tile, a cell wide and two rows high, costs the same however many cells there are. */
  private gridPattern(context: Context2d, cell: number, scene: Scene): CanvasPattern {
    const [width, height] = [Math.round(cell), Math.round(2 * ROW * cell)];
    const tile = this.gridSurface.blank(width, height);
    tile.scale(width, height / (2 * ROW));
    tile.beginPath();
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [0.5, ROW],
      [0, 2 * ROW],
      [1, 2 * ROW],
    ] as const) {
      traceHexagon(tile, x, y, 1, 0);
    }
    tile.lineWidth = lineWidthOf(scene) / cell;
    tile.strokeStyle = formatColour(scene.palette.grid);
    tile.stroke();
    const pattern = context.createPattern(this.gridSurface.canvas, 'repeat')!;
    // From the tile's pixels to places: two rows down is also one cell across.
    pattern.setTransform(new DOMMatrix([1 / width, 0, 1 / height, 2 / height, 0.5, 0.5]));
    return pattern;
  }

  private drawBeads(
    context: Context2d,
    { left, top, cell, seen }: Rows,
    scene: Scene,
    { tones, size }: BeadLayer,
  ): void {
    const { columns, rows, colours } = scene.samples;
    const width = Math.floor(cell * 0.93 - lineWidthOf(scene));
    const side = Math.ceil(2 * RADIUS * width) + 2;
    const shown = side * size;
    const drawBead = this.beads.inStyle(context, {
      side,
      colours: scene.colours,
      fill: (bead, colour) => fillBead(bead, side / 2, side / 2, width, colour),
    });

    for (let row = 0; row < rows; row++) {
      const [start, y] = [left - (row / 2) * cell, top + row * ROW * cell];
      const first = Math.max(Math.floor((seen[0] - start) / cell), 0);
      const last = Math.min(Math.ceil((seen[1] - start) / cell), columns - 1);
      for (let column = first; column <= last; column++) {
        const at = row * columns + column;
        const tone = tones[at]!;
        if (tone === DEAD) continue;
        const x = start + column * cell;
        // Blends are too many to keep a picture of each.
        if (colours?.[at]) {
          fillBead(context, x, y, width, appearanceOfOwn(colours[at]!, scene.palette));
          continue;
        }
        // On whole pixels a bead is copied, which is far quicker than being blended.
        drawBead(tone, Math.round(x - shown / 2), Math.round(y - shown / 2), shown);
      }
    }
  }
}

function spanAlong(angle: number, { width, height }: Size): [number, number] {
  const [across, down] = [width * Math.cos(angle), height * Math.sin(angle)];
  return [Math.min(across, 0) + Math.min(down, 0), Math.max(across, 0) + Math.max(down, 0)];
}

/** Cells too small or too many to be drawn one by one lie as bricks do, each where its hexagon is. */
function drawBricks(context: Context2d, { left, top, cell }: Rows, picture: OffscreenCanvas): void {
  const { width, height } = picture;
  const topOf = (row: number): number => Math.round(top + (row - 0.5) * ROW * cell);
  context.imageSmoothingEnabled = false;
  for (let row = 0; row < height; row++) {
    // On a turned board, rows that only touched would show a seam.
    const tall = topOf(row + 1) - topOf(row) + (row + 1 < height ? 1 : 0);
    const x = left - ((row + 1) / 2) * cell;
    context.drawImage(picture, 0, row, width, 1, x, topOf(row), width * cell, tall);
  }
  context.imageSmoothingEnabled = true;
}

function fillBead(context: Context2d, x: number, y: number, width: number, colour: Colour): void {
  context.fillStyle = formatColour(colour);
  context.beginPath();
  traceHexagon(context, x, y, width, ROUNDING);
  context.fill();
}

function traceHexagon(
  path: Context2d,
  x: number,
  y: number,
  width: number,
  rounding: number,
): void {
  const corner = (sixths: number): [number, number] => [
    x + width * RADIUS * Math.sin((sixths * Math.PI) / 3),
    y - width * RADIUS * Math.cos((sixths * Math.PI) / 3),
  ];
  path.moveTo(x + width / 2, y);
  for (let at = 2; at < 8; at++) path.arcTo(...corner(at), ...corner(at + 1), rounding * width);
  path.closePath();
}
