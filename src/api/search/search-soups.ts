// The library's soup search.

import { PetriError, RuleError } from '../../core/errors.ts';
import { isUnbounded } from '../../core/geometry/topology.ts';
import { parseRulestring } from '../../core/rules/rule-notation.ts';
import { searchableRule } from '../../search/searchable.ts';
import { SharedSearch } from '../../search/shared-search.ts';
import { soupPattern, type SoupSource } from '../../search/soups.ts';
import { SOUP_SYMMETRIES, type SoupSymmetry } from '../../search/symmetries.ts';
import { addTallies, emptyTally, type Tally } from '../../search/tally.ts';
import { toPublic, type PublicPattern } from '../public-pattern.ts';
import { runtime } from '../runtime.ts';
import { MAX_THREADS, SEARCH_DEFAULTS } from './defaults.ts';
import { searcherInThisThread } from './searcher.ts';

export interface SoupOptions {
  /** Life-like or isotropic, of two states and without B0. Life by default. */
  readonly rule?: string;
  readonly seed?: string;
  readonly symmetry?: SoupSymmetry;
}

export interface SearchOptions extends SoupOptions {
  /** The number of the first soup. */
  readonly from?: number;
  readonly count?: number;
  /** One for each core by default. A single one is the caller's own, and a browser has no other. */
  readonly threads?: number;
  /** Ends the search early, with the tally so far. */
  readonly signal?: AbortSignal;
  /** Hears of the tally so far, several times a second. */
  onProgress?(tally: Tally): void;
}

const SLICE_MS = 100;
/** Fewer would not make a first slice. */
const SOUPS_PER_THREAD = 16;

/**
 * Runs random soups until they settle, and counts what they leave.
 *
 * @throws a `PetriError` for an option that cannot be used.
 */
export async function searchSoups(options: SearchOptions = {}): Promise<Tally> {
  const { from = SEARCH_DEFAULTS.from, count = SEARCH_DEFAULTS.count, signal } = options;
  const { threads = Math.min(runtime.threads?.available() ?? 1, MAX_THREADS) } = options;
  const source = sourceOf(options);
  checkWhole('from', from, 0, Number.MAX_SAFE_INTEGER);
  checkWhole('count', count, 0, Number.MAX_SAFE_INTEGER - from);
  checkWhole('threads', threads, 1, MAX_THREADS);

  const shared = new SharedSearch(
    emptyTallyOf(options),
    { from, count },
    SLICE_MS,
    options.onProgress,
  );
  const needed = Math.min(threads, Math.ceil(count / SOUPS_PER_THREAD));
  const searchers =
    needed > 1 && runtime.threads
      ? Array.from({ length: needed }, () => runtime.threads!.startSearcher(source))
      : [await searcherInThisThread(source)];
  const ended = new AbortController();
  try {
    if (signal?.aborted) return shared.tally;
    const finished = Promise.all(searchers.map(({ search }) => shared.employ(search)));
    const aborted = new Promise((resolve) =>
      signal?.addEventListener('abort', resolve, { signal: ended.signal }),
    );
    await Promise.race([finished, aborted]);
    return shared.tally;
  } finally {
    shared.stop();
    ended.abort();
    await Promise.all(searchers.map(({ close }) => close()));
  }
}

/** The soup that has this number in a search with the same options. */
export function soupOf(soup: number, options: SoupOptions = {}): PublicPattern {
  checkWhole('soup', soup, 0, Number.MAX_SAFE_INTEGER);
  return toPublic(soupPattern(sourceOf(options), soup));
}

/** @throws a `PetriError` if they differ in rule, seed or symmetry, or have a soup in common. */
export function mergeTallies(tallies: readonly Tally[]): Tally {
  if (!tallies[0]) throw new PetriError('there are no tallies to merge');
  return tallies.reduce(addTallies, emptyTally(tallies[0]));
}

export function emptyTallyOf(options: SoupOptions): Tally {
  const source = sourceOf(options);
  return emptyTally({ ...source, rule: source.rule.notation });
}

function sourceOf(options: SoupOptions): SoupSource {
  const { seed = SEARCH_DEFAULTS.seed, symmetry = SEARCH_DEFAULTS.symmetry } = options;
  const { rule, topology } = parseRulestring(options.rule ?? SEARCH_DEFAULTS.rule);
  if (!isUnbounded(topology)) {
    throw new RuleError('soups are searched on the unbounded plane: leave out the board');
  }
  if (!SOUP_SYMMETRIES.includes(symmetry)) {
    throw new PetriError(`the symmetry must be one of ${SOUP_SYMMETRIES.join(', ')}`);
  }
  return { rule: searchableRule(rule), seed, symmetry };
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new PetriError(`"${name}" must be a whole number from ${least} to ${most}`);
}
