import type { View } from '../camera/view.ts';
import type { Samples } from '../engines/engine.ts';
import type { World } from '../world/world.ts';
import type { Afterglow } from './afterglow.ts';
import type { Colour } from './palette.ts';
import type { Viewport } from './viewport.ts';

/** As much of a world as a painter reads. */
export type Paintable = Pick<World, 'rule' | 'topology' | 'generation' | 'sample'>;

export interface Painting {
  readonly bitmap: ImageBitmap;
  /** Takes cells to the bitmap's pixels. */
  readonly paintedFor: View;
  /** Its pixels are whole cells, to be enlarged without blur. */
  readonly blocky: boolean;
  /** Cells are in mid-change, so another frame should follow though the world stands still. */
  readonly easing?: boolean;
}

/** Samples whose values are tones: places in `colours`. Tone 0 is empty space. */
export interface Tinted {
  readonly samples: Samples;
  readonly colours: readonly Colour[];
  /** Tones to be blended smoothly, beneath the beads. */
  readonly wash?: Uint8Array;
  /** What to draw in place of `samples`, where cells are large enough to be beads. */
  beadsAt?(timing: FrameTiming): BeadLayer[];
}

/** In milliseconds: when a frame is begun, and how long until it will be seen. */
export interface FrameTiming {
  readonly now: number;
  readonly frameMs: number;
}

export interface BeadLayer {
  readonly tones: Uint8Array;
  /** As a share of a whole bead's. */
  readonly size: number;
}

/** Paints what a viewport shows of a world. The bitmap is the caller's, to transfer or to close. */
export interface Painter {
  paint(world: Paintable, viewport: Viewport, afterglow?: Afterglow): Painting;
}
