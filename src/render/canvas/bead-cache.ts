import type { Colour } from '../palette.ts';
import { Surface, type Context2d } from './surface.ts';

/** What the beads of one frame look like. */
interface BeadStyle {
  /** Of a bead's square picture, in pixels. */
  readonly side: number;
  readonly colours: readonly Colour[];
  fill(context: Context2d, colour: Colour): void;
}

/** Draws a bead with its picture's top left at x,y, and that picture `shown` pixels a side. */
type DrawBead = (tone: number, x: number, y: number, shown: number) => void;

/**
 * Keeps a picture of a bead in each tone, for as long as their size and colours stay. Their canvases
 * outlast that: without a GPU, a worker gets new pixels for a canvas only when the page is free.
 */
export class BeadCache {
  private readonly surfaces: Surface[] = [];
  private pictures: OffscreenCanvas[] = [];
  private drawnFor = '';

  inStyle(context: Context2d, style: BeadStyle): DrawBead {
    const { side, colours } = style;
    const key = [side, colours].join();
    if (key !== this.drawnFor) this.pictures = [];
    this.drawnFor = key;
    return (tone, x, y, shown) => {
      const picture = (this.pictures[tone] ??= this.draw(tone, style));
      context.drawImage(picture, 0, 0, side, side, x, y, shown, shown);
    };
  }

  private draw(tone: number, style: BeadStyle): OffscreenCanvas {
    const surface = (this.surfaces[tone] ??= new Surface());
    const room = 2 ** Math.ceil(Math.log2(style.side));
    style.fill(surface.blank(room, room), style.colours[tone]!);
    return surface.canvas;
  }
}
