import { scaleOf } from '../camera/matrix.ts';
import { boxIn, type View } from '../camera/view.ts';
import { intersection, isEmptyBox } from '../core/geometry/box.ts';
import type { Size } from '../core/geometry/size.ts';
import { boardBox, type Topology } from '../core/geometry/topology.ts';
import type { SampleRegion } from '../engines/engine.ts';
import type { Palette, Theme } from './palette.ts';

/** All that a picture of a world depends on, beside the world. Its size is in CSS pixels. */
export interface Viewport extends Size {
  readonly view: View;
  readonly pixelRatio: number;
  readonly theme: Theme;
  /** In place of the theme's own. */
  readonly palette?: Palette;
  /** A gesture or a glide is under way, so a prompt picture beats a sharp one. */
  readonly moving: boolean;
}

/** Painted beyond each side, so that a drag has something to reveal before the next frame. */
export const MARGIN = 40;

/** In CSS pixels. Anything finer would hide a lone glider on a dense screen. */
const SMALLEST_SAMPLE = 1;

/** The samples that a viewport shows; nothing if the board is out of sight. */
export function regionFor(viewport: Viewport, topology: Topology): SampleRegion | undefined {
  const { view, width, height, pixelRatio } = viewport;
  const seen = boxIn(view, {
    middle: [0, 0],
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  });
  const box = intersection(seen, boardBox(topology, seen));
  if (isEmptyBox(box)) return undefined;

  const smallest = Math.max(SMALLEST_SAMPLE, 1 / pixelRatio);
  const level = Math.max(Math.ceil(Math.log2(smallest / scaleOf(view.matrix)) - 1e-9), 0);
  // A fixed lattice keeps the picture from shimmering as the view moves.
  const shift = BigInt(level);
  const [left, top] = [box.x >> shift, box.y >> shift];
  return {
    level,
    x: left << shift,
    y: top << shift,
    columns: Number(((box.x + box.width - 1n) >> shift) - left) + 1,
    rows: Number(((box.y + box.height - 1n) >> shift) - top) + 1,
  };
}
