import type { View } from '../camera/view.ts';
import type { World } from '../world/world.ts';
import type { Afterglow } from './afterglow.ts';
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

/** Paints what a viewport shows of a world. The bitmap is the caller's, to transfer or to close. */
export interface Painter {
  paint(world: Paintable, viewport: Viewport, afterglow?: Afterglow): Painting;
}
