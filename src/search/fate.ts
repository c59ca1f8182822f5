import type { Proof } from '../analysis/ash.ts';
import type { Run } from '../analysis/run.ts';
import { runUntilSettled } from '../analysis/settle-unbounded.ts';
import { findGrowth, type Growth, type SoupTools } from './growth.ts';

/** What becomes of a soup, and how that is known. */
export type Fate =
  | { readonly outcome: 'died' | 'settled'; readonly proof: Proof }
  | { readonly outcome: 'grew'; readonly growth: Growth }
  | { readonly outcome: 'exploded' | 'unsettled'; readonly generation: number };

/** Life's longest-lived known soups of this size settle a little after generation 50,000. */
const LONGEST_LIFE = 2 ** 16;

/** For each copy that its symmetry makes: past this, a soup has exploded. */
export const MOST_CELLS = 20_000;

const FIRST_LOOK_FOR_GROWTH = 2 ** 12;
const FIRST_BLIND_PROOF = 2 ** 14;

/** Runs a soup from generation 0, at a cost that the two limits bound. */
export function fateOf(run: Run, tools: SoupTools): Fate {
  const { finder, mostCells } = tools;
  const patience = { mostCells, firstBlindProof: FIRST_BLIND_PROOF };
  for (let limit = FIRST_LOOK_FOR_GROWTH; ; limit *= 2) {
    const proof = runUntilSettled(run, finder, limit, patience);
    if (proof) return { outcome: proof.objects[0] ? 'settled' : 'died', proof };
    if (run.population() > mostCells) return { outcome: 'exploded', generation: run.generation };
    if (limit >= LONGEST_LIFE) return { outcome: 'unsettled', generation: limit };
    const growth = findGrowth(run, tools);
    if (growth) return { outcome: 'grew', growth };
  }
}
