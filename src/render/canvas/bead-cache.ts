import type { Colour } from '../palette.ts';
import { Surface, type Context2d } from './surface.ts';

/** What the beads of one frame look like. */
interface BeadStyle {
  /** Of a bead's square picture, in pixels. */
  readonly side: number;
  readonly colours: readonly Colour[];
  fill(context: Context2d, colour: Colour): void;
}

/** Keeps a picture of a bead in each tone, for as long as their size and colours stay. */
export class BeadCache {
  private readonly beads = new Map<number, ImageBitmap>();
  private readonly surface = new Surface();
  private drawnFor = '';

  /** Gives the way to a tone's picture. */
  inStyle(style: BeadStyle): (tone: number) => ImageBitmap {
    const { side, colours } = style;
    const key = [side, colours].join();
    if (key !== this.drawnFor) {
      this.beads.forEach((bead) => bead.close());
      this.beads.clear();
    }
    this.drawnFor = key;
    return (tone) => this.beads.get(tone) ?? this.draw(tone, style);
  }

  private draw(tone: number, style: BeadStyle): ImageBitmap {
    style.fill(this.surface.blank(style.side, style.side), style.colours[tone]!);
    const bead = this.surface.take();
    this.beads.set(tone, bead);
    return bead;
  }
}
