import { crop } from '../core/cells/crop.ts';
import { runsOf } from '../core/cells/runs.ts';
import { middleOf } from '../core/geometry/box.ts';
import type { Engine } from '../engines/engine.ts';

/** A soup's life in a few seconds: square frames of a byte a cell, 1 where it is alive. */
export interface SoupFilm {
  readonly side: number;
  readonly frames: readonly Uint8Array[];
}

const SIDE = 48;
const FRAMES = 72;
/** It holds still for a moment, and then runs faster and faster, to about generation 1,000. */
const STILL_FRAMES = 8;
const SPEED_UP = 1.07;
/** An explosion has long filled the picture by then, and only grows costlier. */
const MOST_CELLS = 4000n;

/** @param engine holds the soup. */
export function filmSoup(engine: Engine): SoupFilm {
  const [middle, side] = [middleOf(engine.bounds()), BigInt(SIDE)];
  const box = { x: middle.x - side / 2n, y: middle.y - side / 2n, width: side, height: side };
  const frames = Array.from({ length: FRAMES }, (_, at) => {
    const frame = new Uint8Array(SIDE * SIDE);
    for (const { x, y, length } of runsOf(crop(engine.snapshot(), box), box)) {
      frame.fill(1, y * SIDE + x, y * SIDE + x + length);
    }
    // An odd number, so that blinkers blink.
    const step = engine.population() > MOST_CELLS ? 1 : (SPEED_UP ** (at - STILL_FRAMES)) | 1;
    if (at >= STILL_FRAMES) engine.advance(BigInt(step));
    return frame;
  });
  return { side: SIDE, frames };
}
