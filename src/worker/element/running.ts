// What it takes to run a pattern. It loads when the first of a page's patterns is played or edited.

import type { Pattern } from '../../core/pattern.ts';
import { LocalWorld } from '../../world/local-world.ts';
import { browserEngines } from '../kernels.ts';

export const enginesFor = browserEngines();

export async function worldOf(pattern: Pattern): Promise<LocalWorld> {
  return new LocalWorld(pattern, await enginesFor([pattern.rule]));
}
