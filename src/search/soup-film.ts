import { crop } from '../core/cells/crop.ts';
import { runsOf } from '../core/cells/runs.ts';
import { middleOf } from '../core/geometry/box.ts';
import type { Lattice } from '../core/geometry/lattice.ts';
import type { Engine } from '../engines/engine.ts';

/** A soup's life in a few seconds: frames of a byte a pixel, 1 where it is alive, to be shown square. */
export interface SoupFilm {
  readonly width: number;
  readonly height: number;
  readonly frames: readonly Uint8Array[];
}

/** A hexagon is two pixels wide, so that its row can slide by half a cell; and the rows lie closer. */
const LAYOUTS = {
  square: { width: 48, height: 48, cellWidth: 1, slide: 0 },
  hexagonal: { width: 96, height: 56, cellWidth: 2, slide: 1 },
};
const FRAMES = 72;
/** It holds still for a moment, and then runs faster and faster, to about generation 1,000. */
const STILL_FRAMES = 8;
const SPEED_UP = 1.07;
/** An explosion has long filled the picture by then, and only grows costlier. */
const MOST_CELLS = 4000n;

/** @param engine holds the soup. */
export function filmSoup(engine: Engine, lattice: Lattice): SoupFilm {
  const { width, height, cellWidth, slide } = LAYOUTS[lattice];
  const middle = middleOf(engine.bounds());
  const columns = (width + slide * height) / cellWidth;
  const box = {
    x: middle.x - BigInt(columns / 2),
    y: middle.y - BigInt(height / 2),
    width: BigInt(columns),
    height: BigInt(height),
  };
  const frames = Array.from({ length: FRAMES }, (_, at) => {
    const frame = new Uint8Array(width * height);
    for (const { x, y, length } of runsOf(crop(engine.snapshot(), box), box)) {
      const pixelOf = (column: number): number => Math.max(column * cellWidth - y * slide, 0);
      frame.subarray(y * width, (y + 1) * width).fill(1, pixelOf(x), pixelOf(x + length));
    }
    // An odd number, so that blinkers blink.
    const step = engine.population() > MOST_CELLS ? 1 : (SPEED_UP ** (at - STILL_FRAMES)) | 1;
    if (at >= STILL_FRAMES) engine.advance(BigInt(step));
    return frame;
  });
  return { width, height, frames };
}
