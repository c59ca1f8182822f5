// For requests in the background that take long: the others are answered between their slices.

import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import type { World } from '../world/world.ts';

export const TURN_MS = 16;

export const letRequestsIn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export interface Board {
  readonly world: World;
}

const changed = (): PetriError =>
  new PetriError('the world was changed before all of it had been read');

/** Waits for the end of any replay, where the user takes the world to be. */
export async function replayed(board: Board): Promise<void> {
  const { world } = board;
  while (world.replayTo !== undefined) {
    await letRequestsIn();
    if (world !== board.world) throw changed();
  }
}

/** The world as it is now, packed in slices. A backup must never be of a Clear that came after it. */
export async function patternOf(board: Board): Promise<Pattern> {
  const { world } = board;
  const { edition } = world.status();
  if (world.replayTo !== undefined) await replayed(board);
  while (world.prepareToSave?.(TURN_MS) === false) await letRequestsIn();
  if (world.status().edition !== edition) throw changed();
  return world.pattern();
}
