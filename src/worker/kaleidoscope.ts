import type { Point } from '../core/cells/cell.ts';
import { GENERATIONS_TO_BLOOM, kaleidoscopePattern, scattered } from '../world/kaleidoscope.ts';
import type { FrameLoop } from './frame-loop.ts';
import type { OpenWorld } from './open-world.ts';
import type { WorldSession } from './world-session.ts';

let kaleidoscope: OpenWorld | undefined;

/**
 * Shows it in place of the empty world of a first visit, or readies it again when the user has come
 * back to it. Says false if any other world is on the board, or if it has become the user's own.
 */
export async function openKaleidoscope(
  session: WorldSession,
  frameLoop: FrameLoop,
): Promise<boolean> {
  if (session.current.isKept || !session.isShown) return false;
  if (!kaleidoscope && session.world.status().population === 0n) {
    kaleidoscope = await session.create({ pattern: kaleidoscopePattern() }, { kept: false });
    // The page has aimed already, and the way back from a wonder leads to that view.
    kaleidoscope.autosave.view = session.autosave.view;
    await session.switchTo(kaleidoscope);
  }
  if (session.current !== kaleidoscope) return false;

  // So that the very first picture has its ages and trails, even if it is never played.
  const { world } = kaleidoscope;
  for (let step = 0; step < GENERATIONS_TO_BLOOM; step++) {
    frameLoop.rememberCells();
    world.apply({ type: 'step' });
    while (world.idleFor() === 0) world.work(Infinity);
  }
  return true;
}

/** This is play and not work: it is not saved, and there is nothing to undo. */
export function scatter(at: Point, radius: number): void {
  if (!kaleidoscope || kaleidoscope.isKept) return;
  const { world } = kaleidoscope;
  world.startFrom(scattered(world.pattern(), at, radius, Math.random));
}
