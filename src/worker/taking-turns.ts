// For requests in the background that take long: the others are answered between their slices.

import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import type { World } from '../world/world.ts';

export const TURN_MS = 16;

export const letRequestsIn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export interface Board {
  readonly world: World;
}

/** Waits for the end of any replay, where the user takes the world to be. */
export async function replayed(board: Board): Promise<void> {
  const { world } = board;
  const { replayTo = world.generation } = world;
  while (world.replayTo !== undefined && world === board.world) await letRequestsIn();
  if (world.generation >= replayTo) return;
  throw new PetriError(`it did not reach generation ${grouped(replayTo)}`);
}

/** The world as it is now, packed in slices. A backup must never be of a Clear that came after it. */
export async function patternOf(board: Board): Promise<Pattern> {
  const { world } = board;
  const { edition } = world.status();
  if (world.replayTo !== undefined) await replayed(board);
  while (world.prepareToSave?.(TURN_MS) === false) await letRequestsIn();
  if (world.status().edition === edition) return world.pattern();
  throw new PetriError('the world was edited before all of it had been read');
}
