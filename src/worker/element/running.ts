// What it takes to run a pattern. It loads when the first of a page's patterns is played or edited.

import { PetriError } from '../../core/errors.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { EnginesFor } from '../../engines/engines.ts';
import { LocalWorld } from '../../world/local-world.ts';
import { browserEngines } from '../kernels.ts';

export { startAgain } from '../../world/start-again.ts';

let engines: EnginesFor | undefined;

/** The worker outlives a load that fails, so the next one begins afresh. */
export const enginesFor: EnginesFor = (rules) =>
  (engines ??= browserEngines())(rules).catch((error) => {
    engines = undefined;
    // That is how `fetch` fails, in words of each browser's own.
    if (!(error instanceof TypeError)) throw error;
    throw new PetriError('it did not download. Check your connection, and try again');
  });

export async function worldOf(pattern: Pattern): Promise<LocalWorld> {
  return new LocalWorld(pattern, await enginesFor([pattern.rule]));
}
