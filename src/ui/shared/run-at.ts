import { reducedMotion } from '../../client/input/reduced-motion.ts';
import type { Pace } from '../../world/pace.ts';
import type { AppBoard } from './contexts.ts';

/** Gives a world that has just been opened its pace, or its speed, and starts it. */
export async function runAt(board: AppBoard, pace: Pace | number): Promise<void> {
  await board.apply({ type: 'speed', ...(typeof pace === 'number' ? { speed: pace } : pace) });
  await playUnlessStill(board);
}

/** Starts a world, unless the user has asked for less motion. */
export async function playUnlessStill(board: AppBoard): Promise<void> {
  if (!reducedMotion.matches) await board.apply({ type: 'play' });
}
