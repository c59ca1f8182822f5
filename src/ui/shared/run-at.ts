import { reducedMotion } from '../../client/input/reduced-motion.ts';
import type { AppBoard } from './contexts.ts';

/** Starts a world that has just been opened, unless the user has asked for less motion. */
export async function runAt(board: AppBoard, speed: number): Promise<void> {
  await board.apply({ type: 'speed', speed });
  if (!reducedMotion.matches) await board.apply({ type: 'play' });
}
