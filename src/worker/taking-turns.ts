// For requests in the background that take long: the others are answered between their slices.

import { PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import type { World } from '../world/world.ts';

export const TURN_MS = 16;

export const letRequestsIn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The world as it is now, packed in slices. A backup must never be of a Clear that came after it. */
export async function patternOf(world: World): Promise<Pattern> {
  const { edition } = world.status();
  while (world.prepareToSave?.(TURN_MS) === false) await letRequestsIn();
  if (world.status().edition === edition) return world.pattern();
  throw new PetriError('the world was edited before all of it had been read');
}
