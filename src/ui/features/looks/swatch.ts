import { similarity } from '../../../camera/matrix.ts';
import { UNBOUNDED } from '../../../core/geometry/topology.ts';
import { LIFE } from '../../../core/rules/life.ts';
import type { SampleRegion, Samples } from '../../../engines/engine.ts';
import { Afterglow } from '../../../render/afterglow.ts';
import { CanvasPainter } from '../../../render/canvas/canvas-painter.ts';
import type { Look } from '../../../render/looks.ts';
import type { Theme } from '../../../render/palette.ts';
import { regionFor } from '../../../render/viewport.ts';

/** In CSS pixels. */
const SIDE = 64;
const CELL = 8;

/** The phases of a glider, which then stands a cell further right and down. */
const GLIDER = [
  '.o.. ..o. ooo. ....',
  '.... o.o. .oo. .o..',
  '.... ..o. o.o. .oo.',
  '.... .o.. ..oo .oo.',
];
const GENERATIONS = 32;

/** A glider that has just flown in, as the board would paint it. */
export function swatchOf(look: Look, theme: Theme): HTMLCanvasElement {
  const view = { origin: { x: 0n, y: 0n }, matrix: similarity(CELL) };
  const pixelRatio = Math.ceil(devicePixelRatio);
  const viewport = { view, width: SIDE, height: SIDE, pixelRatio, theme, moving: false };
  const region = regionFor(viewport, UNBOUNDED)!;
  const afterglow = new Afterglow(look);
  for (let time = 0; time < GENERATIONS; time++) {
    afterglow.remember(gliderAt(time, region), BigInt(time));
  }
  const sample = (): Samples => gliderAt(GENERATIONS, region);
  const world = { rule: LIFE, topology: UNBOUNDED, generation: BigInt(GENERATIONS), sample };
  const { bitmap } = new CanvasPainter().paint(world, viewport, afterglow);

  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SIDE * pixelRatio;
  const margin = (bitmap.width - canvas.width) / 2;
  canvas.getContext('2d')!.drawImage(bitmap, -margin, -margin);
  bitmap.close();
  return canvas;
}

/** It ends with its top left at 0,0. */
function gliderAt(time: number, region: SampleRegion): Samples {
  const values = new Uint8Array(region.columns * region.rows);
  const corner = Math.floor((time - GENERATIONS) / GLIDER.length);
  const [left, top] = [corner - Number(region.x), corner - Number(region.y)];
  for (const [y, row] of GLIDER[time % GLIDER.length]!.split(' ').entries()) {
    for (const [x, mark] of [...row].entries()) {
      if (mark === 'o') values[(top + y) * region.columns + left + x] = 1;
    }
  }
  return { ...region, values };
}
