// Finds things by words as people type them: in any case, cut short, in the plural, or misspelt.

import { keyOf, wordsOf } from './words.ts';

/** What a thing is found by, from the most telling to the least. All are keys between spaces. */
export interface Terms {
  /** Each name as one key. */
  readonly wholeNames: string;
  readonly names: string;
  /** The names again, and the facts. */
  readonly facts: string;
  /** All that, and the description. */
  readonly everything: string;
}

export interface Searchable {
  readonly terms: Terms;
}

/** A word of a query, as the pieces of `Terms` that would answer it. */
type Sought = readonly string[];

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(?<=\p{L}{2}|\d)s$/u, ''],
  [/(?<=[sxzho])es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
];

/** The shortest words in which one slip is forgiven, and two. */
const SLIPS_FROM = [4, 8];

export function termsOf(names: readonly string[], facts: string, description = ''): Terms {
  const spaced = (words: Iterable<string>): string => ` ${[...new Set(words)].join(' ')} `;
  const nameWords = names.flatMap(wordsOf);
  const factWords = [...nameWords, ...wordsOf(facts)];
  return {
    wholeNames: spaced(names.map(keyOf)),
    names: spaced(nameWords),
    facts: spaced(factWords),
    everything: spaced([...factWords, ...wordsOf(description)]),
  };
}

/**
 * The best first; equals keep their order. Near spellings are tried only when nothing is found as
 * typed, so that "snark" never brings "spark".
 */
export function search<Item extends Searchable>(items: readonly Item[], query: string): Item[] {
  const words = wordsOf(query);
  if (words.length === 0) return [...items];
  const asTyped = ranked(items, words.map(soughtAsTyped), singularsOf(words.join('')));
  if (asTyped.length > 0) return asTyped;

  const known = wordsIn(items, 'facts');
  const mended = words.map((word) => {
    const isKnown = items.some(({ terms }) => has(terms.everything, soughtAsTyped(word)));
    return isKnown ? [word] : nearestTo(word, known);
  });
  const sought = mended.map((spellings) => spellings.flatMap(soughtAsTyped));
  return ranked(items, sought, nearestTo(words.join(''), wordsIn(items, 'wholeNames')));
}

/** @param keys are what the whole query may be the name of. */
function ranked<Item extends Searchable>(
  items: readonly Item[],
  sought: readonly Sought[],
  keys: readonly string[],
): Item[] {
  const wholeNames = keys.map(whole);
  const partsOfNames = keys.map((key) => (/^p?\d+$/.test(key) ? whole(key) : key));
  const hasAll = (terms: string): boolean => sought.every((word) => has(terms, word));
  const rankOf = (terms: Terms): number => {
    if (has(terms.wholeNames, wholeNames)) return 0;
    if (hasAll(terms.names)) return 1;
    return hasAll(terms.facts) ? 2 : 3;
  };
  const ranks: Item[][] = [[], [], [], []];
  for (const item of items) {
    const { terms } = item;
    const isFound = hasAll(terms.everything) || has(terms.wholeNames, partsOfNames);
    if (isFound) ranks[rankOf(terms)]!.push(item);
  }
  return ranks.flat();
}

function wordsIn(items: readonly Searchable[], field: keyof Terms): Set<string> {
  return new Set(
    items
      .map(({ terms }) => terms[field])
      .join('')
      .split(' '),
  );
}

const whole = (word: string): string => ` ${word} `;
const has = (terms: string, sought: Sought): boolean => sought.some((each) => terms.includes(each));

/** A word may be the start of another. A number must be whole: p3 is not p30. */
function soughtAsTyped(word: string): Sought {
  return /\d$/.test(word) ? [whole(word)] : [` ${word}`, ...singularsOf(word).map(whole)];
}

/** The word itself, and each that it may be the plural of. */
function singularsOf(word: string): string[] {
  const fitting = PLURALS.filter(([ending]) => ending.test(word));
  return [word, ...fitting.map(([ending, singular]) => word.replace(ending, singular))];
}

/** Those that are the fewest slips away. A number is never taken for another. */
function nearestTo(word: string, known: ReadonlySet<string>): string[] {
  const allowed = /\d/.test(word) ? 0 : SLIPS_FROM.filter((least) => word.length >= least).length;
  const spellings = singularsOf(word);
  for (let slips = 1; slips <= allowed; slips++) {
    const near = [...known].filter((other) =>
      spellings.some((spelling) => isWithin(slips, spelling, other)),
    );
    if (near.length > 0) return near;
  }
  return [];
}

/** A slip is a letter left out, added or changed, or two neighbours swapped. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > slips) return false;
  if (a === b || slips === 0) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const after = (inA: number, inB: number): boolean =>
    isWithin(slips - 1, a.slice(at + inA), b.slice(at + inB));
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}
