import { PetriError } from '../core/errors.ts';
import { grouped } from '../core/phrases.ts';
import type { SoupSymmetry } from './symmetries.ts';

export const TALLY_VERSION = 1;

/** `grew` is steady growth; `exploded` and `unsettled` passed the limit of cells, or of time. */
export const SOUP_OUTCOMES = ['died', 'settled', 'grew', 'exploded', 'unsettled'] as const;

export type SoupOutcome = (typeof SOUP_OUTCOMES)[number];

export const MOST_SAMPLES = 10;
const MOST_LONGEST = 10;

/** How often something came up. */
export interface Occurrences {
  readonly count: number;
  /** The lowest numbers of the soups in which it did. */
  readonly samples: readonly number[];
}

export interface TalliedObject extends Occurrences {
  readonly apgcode: string;
  readonly name: string | null;
}

export interface SoupRange {
  readonly from: number;
  readonly count: number;
}

export interface LongLife {
  readonly soup: number;
  /** The generation at which it died or settled. */
  readonly lifespan: number;
}

/** What some soups gave. It is plain JSON, and the same however the work was shared out. */
export interface Tally {
  readonly version: typeof TALLY_VERSION;
  readonly rule: string;
  readonly seed: string;
  readonly symmetry: SoupSymmetry;
  /** How many soups, and which, in order. */
  readonly soups: number;
  readonly ranges: readonly SoupRange[];
  readonly outcomes: Readonly<Record<SoupOutcome, Occurrences>>;
  /** The longest life first. */
  readonly longest: readonly LongLife[];
  /** The commonest first. */
  readonly objects: readonly TalliedObject[];
}

const NEVER: Occurrences = { count: 0, samples: [] };

export function emptyTally({
  rule,
  seed,
  symmetry,
}: Pick<Tally, 'rule' | 'seed' | 'symmetry'>): Tally {
  const outcomes = byOutcome(() => NEVER);
  // prettier-ignore
  return {
    version: TALLY_VERSION, rule, seed, symmetry, soups: 0, ranges: [], outcomes, longest: [], objects: [],
  };
}

/** @throws a `PetriError` if they are of different searches, or have a soup in common. */
export function addTallies(a: Tally, b: Tally): Tally {
  for (const field of ['rule', 'seed', 'symmetry'] as const) {
    if (a[field] === b[field]) continue;
    throw new PetriError(
      `a tally with the ${field} "${b[field]}" cannot be added to one with "${a[field]}"`,
    );
  }
  const objects = new Map(a.objects.map((object) => [object.apgcode, object]));
  for (const object of b.objects) {
    const { apgcode, name } = object;
    const known = objects.get(apgcode);
    objects.set(
      apgcode,
      known ? { apgcode, name: known.name ?? name, ...sum(known, object) } : object,
    );
  }
  return {
    ...emptyTally(a),
    soups: a.soups + b.soups,
    ranges: joinRanges([...a.ranges, ...b.ranges]),
    outcomes: byOutcome((outcome) => sum(a.outcomes[outcome], b.outcomes[outcome])),
    longest: longestOf([...a.longest, ...b.longest]),
    objects: commonestFirst([...objects.values()]),
  };
}

/** A soup that lives less long than this has no place among a tally's longest. */
export function lifespanToMatch({ longest }: Pick<Tally, 'longest'>): number {
  return longest[MOST_LONGEST - 1]?.lifespan ?? 0;
}

export function longestOf<Life extends LongLife>(lives: Life[]): Life[] {
  return lives.sort((a, b) => b.lifespan - a.lifespan || a.soup - b.soup).slice(0, MOST_LONGEST);
}

export function commonestFirst(objects: TalliedObject[]): TalliedObject[] {
  return objects.sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

export function byOutcome<T>(valueOf: (outcome: SoupOutcome) => T): Record<SoupOutcome, T> {
  const entries = SOUP_OUTCOMES.map((outcome) => [outcome, valueOf(outcome)]);
  return Object.fromEntries(entries) as Record<SoupOutcome, T>;
}

function sum(a: Occurrences, b: Occurrences): Occurrences {
  const samples = [...a.samples, ...b.samples].sort((x, y) => x - y).slice(0, MOST_SAMPLES);
  return { count: a.count + b.count, samples };
}

function joinRanges(ranges: SoupRange[]): SoupRange[] {
  const joined: SoupRange[] = [];
  for (const range of ranges.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    const end = last ? last.from + last.count : -1;
    if (range.from < end) {
      throw new PetriError(
        `the tallies overlap: soup ${grouped(range.from)} would be counted twice`,
      );
    }
    if (range.from > end) joined.push(range);
    else joined[joined.length - 1] = { from: last!.from, count: last!.count + range.count };
  }
  return joined;
}
