// For requests in the background that take long: the others are answered between their slices.

import type { Pattern } from '../core/pattern.ts';
import type { World } from '../world/world.ts';

export const TURN_MS = 16;

export const letRequestsIn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The world as it is now; or, if it takes long to pack, as it is by then. */
export async function patternOf(world: World): Promise<Pattern> {
  while (world.prepareToSave?.(TURN_MS) === false) await letRequestsIn();
  return world.pattern();
}
