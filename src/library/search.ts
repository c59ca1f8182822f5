import { nameOfRule } from '../core/rules/named-rules.ts';
import type { LibraryEntry } from './entry.ts';
import { creditOf, factsOf } from './facts.ts';
import { LIBRARY, namesOf } from './library.ts';
import { search, termsOf, type Terms } from './word-search.ts';

/** Its names, kind, period, speed, people, year, rule and description. */
export function termsOfEntry(entry: LibraryEntry): Terms {
  const { claims, keywords, rule, about } = entry;
  const period = claims.period && `p${claims.period}`;
  const facts = [factsOf(entry), creditOf(entry), nameOfRule(rule), rule, period, keywords];
  return termsOf(namesOf(entry), facts.join(' '), about);
}

/** The best first. */
export function searchLibrary(query: string): LibraryEntry[] {
  const searchable = LIBRARY.map((entry) => ({ entry, terms: termsOfEntry(entry) }));
  return search(searchable, query).map(({ entry }) => entry);
}
