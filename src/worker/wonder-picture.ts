import { product, translation } from '../camera/matrix.ts';
import { moveBetween } from '../camera/view.ts';
import type { EnginesFor } from '../engines/engines.ts';
import { Afterglow } from '../render/afterglow.ts';
import { CanvasPainter } from '../render/canvas/canvas-painter.ts';
import { LOOKS } from '../render/looks.ts';
import type { Theme } from '../render/palette.ts';
import { regionFor } from '../render/viewport.ts';
import { viewOfShot } from '../wonders/shot.ts';
import { cueAt } from '../wonders/wonder.ts';
import { wonderWithId } from '../wonders/wonders.ts';

/** In pixels. */
const SIZE = { width: 400, height: 320 };

/** So many generations are watched before the picture, for its cells to have ages and trails. */
const EXPOSURE = 32;

/** Runs a wonder to its best moment, and paints that as the board would. */
export async function paintWonder(id: string, theme: Theme, enginesFor: EnginesFor): Promise<Blob> {
  const wonder = wonderWithId(id);
  const pattern = wonder.build(await enginesFor());
  const engine = (await enginesFor([pattern.rule]))(pattern);
  const { generation, shot = cueAt(wonder, generation).shot } = wonder.picture;
  const view = viewOfShot(shot, { ...SIZE, middle: [0, 0] });
  const viewport = { ...SIZE, view, theme, pixelRatio: 1, moving: false };

  const afterglow = new Afterglow(LOOKS[wonder.look]);
  const region = regionFor(viewport, engine.topology)!;
  engine.advance(BigInt(Math.max(generation - EXPOSURE, 0)));
  while (engine.generation < generation) {
    afterglow.remember(engine.sample(region), engine.generation);
    engine.advance(1n);
  }
  const { bitmap, paintedFor, blocky } = new CanvasPainter().paint(engine, viewport, afterglow);

  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  const context = canvas.getContext('2d')!;
  const toMiddle = translation([SIZE.width / 2, SIZE.height / 2]);
  context.setTransform(new DOMMatrix([...product(toMiddle, moveBetween(paintedFor, view))]));
  context.imageSmoothingEnabled = !blocky;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas.convertToBlob();
}
