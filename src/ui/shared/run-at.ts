import { reducedMotion } from '../../client/input/reduced-motion.ts';
import type { AppBoard } from './contexts.ts';

/** Gives a world that has just been opened its speed, and starts it. */
export async function runAt(board: AppBoard, speed: number): Promise<void> {
  await board.apply({ type: 'speed', speed, scripted: true });
  await playUnlessStill(board);
}

/** Starts a world, unless the user has asked for less motion. */
export async function playUnlessStill(board: AppBoard): Promise<void> {
  if (!reducedMotion.matches) await board.apply({ type: 'play' });
}
