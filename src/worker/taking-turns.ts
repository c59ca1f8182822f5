// For requests in the background that take long: the others are answered between their slices.

import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import type { World } from '../world/world.ts';

export const TURN_MS = 16;

export const letRequestsIn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * The world on the board, at the end of any replay, and packed in slices. A backup must never be of a
 * Clear that came after it.
 */
export async function patternOf(board: { readonly world: World }): Promise<Pattern> {
  const { world } = board;
  const { edition } = world.status();
  while (world.replayTo !== undefined || world.prepareToSave?.(TURN_MS) === false) {
    // Only the world on the board gets any further.
    if (world !== board.world && world.replayTo !== undefined) break;
    await letRequestsIn();
  }
  if (world.status().edition === edition && world.replayTo === undefined) return world.pattern();
  throw new PetriError('the world was changed before all of it had been read');
}
