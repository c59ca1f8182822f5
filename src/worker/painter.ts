import { product, scaleOf, similarity } from '../camera/matrix.ts';
import type { Samples } from '../engines/engine.ts';
import type { Afterglow, Tinted } from '../render/afterglow.ts';
import { shadeOwn } from '../render/own-colours.ts';
import { PALETTES } from '../render/palette.ts';
import { coloursFor, shade } from '../render/shade.ts';
import { MARGIN, windowFor, type Viewport } from '../render/viewport.ts';
import type { World } from '../world/world.ts';
import { CLOSE_UP_FROM, CloseUp } from './close-up.ts';
import type { Frame } from './protocol.ts';
import { Surface } from './surface.ts';

/** In device pixels. Smaller samples would come out in uneven sizes unless they are blurred. */
const BLOCKY_FROM = 2.5;

/** Where a sharp close-up takes longer, as without a GPU, a moving view gets fewer pixels. */
const SLOW_CLOSE_UP_MS = 8;

/**
 * Paints frames. From afar the bitmap has a pixel for each sample, and the page's compositor
 * enlarges and turns it for nothing. Close up it has the screen's own pixels.
 */
export class Painter {
  private readonly picture = new Surface();
  private readonly screen = new Surface();
  private readonly closeUp = new CloseUp();
  private sharpCloseUpMs = 0;
  /** Kept from frame to frame: touching fresh memory costs more than the shading itself. */
  private buffer = new ArrayBuffer(0);

  paint(world: World, viewport: Viewport, afterglow?: Afterglow): Frame {
    const { view } = viewport;
    const window = windowFor(viewport, world.topology);
    if (!window) return this.paintNothing(viewport);

    const samples = world.sample(window);
    const { columns, rows } = samples;
    const [{ states }, palette] = [world.rule, PALETTES[viewport.theme]];
    // Cells with colours of their own keep them.
    const glow = samples.colours ? undefined : afterglow;
    const tinted = glow?.tint(samples, world.status().generation, states, palette) ?? {
      samples,
      colours: coloursFor(samples.level, states, palette),
    };
    if (this.buffer.byteLength < 4 * columns * rows)
      this.buffer = new ArrayBuffer(8 * columns * rows);
    const pixels = shade(tinted.samples, tinted.colours, this.buffer);
    shadeOwn(pixels, samples, palette);
    this.picture.blank(columns, rows).putImageData(new ImageData(pixels, columns, rows), 0, 0);
    if (scaleOf(view.matrix) < CLOSE_UP_FROM) return this.paintFromAfar(samples, viewport);
    if (viewport.moving && this.sharpCloseUpMs > SLOW_CLOSE_UP_MS) {
      return this.paintCloseUp(tinted, world, { ...viewport, pixelRatio: 1 });
    }
    const start = performance.now();
    const frame = this.paintCloseUp(tinted, world, viewport);
    // Averaged, so that one hiccup does not blur a whole gesture.
    this.sharpCloseUpMs += (performance.now() - start - this.sharpCloseUpMs) / 4;
    return frame;
  }

  private paintNothing({ view }: Viewport): Frame {
    this.picture.blank(1, 1);
    return { bitmap: this.picture.take(), paintedFor: view, blocky: false };
  }

  private paintFromAfar({ x, y, level }: Samples, { view, pixelRatio }: Viewport): Frame {
    return {
      bitmap: this.picture.take(),
      paintedFor: { origin: { x, y }, matrix: similarity(2 ** -level) },
      blocky: scaleOf(view.matrix) * 2 ** level * pixelRatio >= BLOCKY_FROM,
    };
  }

  private paintCloseUp(tinted: Tinted, { topology }: World, viewport: Viewport): Frame {
    const { view, pixelRatio, theme } = viewport;
    // A margin of whole pixels puts the bitmap's pixels exactly on the screen's.
    const margin = Math.floor(MARGIN * pixelRatio);
    const width = viewport.width * pixelRatio + 2 * margin;
    const height = viewport.height * pixelRatio + 2 * margin;
    const toBitmap = similarity(pixelRatio, 0, [0, 0], [width / 2, height / 2]);
    const paintedFor = { origin: view.origin, matrix: product(toBitmap, view.matrix) };
    this.closeUp.draw(this.screen.blank(Math.ceil(width), Math.ceil(height)), {
      ...tinted,
      picture: this.picture.canvas,
      paintedFor,
      pixelRatio,
      palette: PALETTES[theme],
      topology,
    });
    return { bitmap: this.screen.take(), paintedFor, blocky: false };
  }
}
