import type { View } from '../camera/view.ts';
import type { SampleRegion } from '../engines/engine.ts';
import type { World } from '../world/world.ts';
import type { Afterglow } from './afterglow.ts';
import type { Colour } from './palette.ts';
import type { Viewport } from './viewport.ts';

/** As much of a world as a painter reads. */
export type Paintable = Pick<World, 'rule' | 'topology' | 'generation' | 'sample' | 'ownColour'>;

/** What a close-up shows, so that the page can show a tap on it without the worker. */
export interface ShownCells extends SampleRegion {
  readonly states: Uint8Array;
  /** The colour of a live cell that has just been drawn. */
  readonly drawn: Colour;
  /** Otherwise cells fill their squares. */
  readonly beads: boolean;
  /** What lies beneath the beads, where that is not plain. */
  readonly wash?: { readonly tones: Uint8Array; readonly colours: readonly Colour[] };
}

export interface Painting {
  readonly bitmap: ImageBitmap;
  /** Takes cells to the bitmap's pixels. */
  readonly paintedFor: View;
  /** Its pixels are whole cells, to be enlarged without blur. */
  readonly blocky: boolean;
  /** Cells are in mid-change, so another frame should follow though the world stands still. */
  readonly easing?: boolean;
  readonly cells?: ShownCells;
}

/** Paints what a viewport shows of a world. The bitmap is the caller's, to transfer or to close. */
export interface Painter {
  paint(world: Paintable, viewport: Viewport, afterglow?: Afterglow): Painting;
}
