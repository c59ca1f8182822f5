import { nameOfRule } from '../core/rules/named-rules.ts';
import type { LibraryEntry } from './entry.ts';
import { creditOf, factsOf } from './facts.ts';
import { keyOf, LIBRARY, namesOf } from './library.ts';

const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,-]+/)
    .map(keyOf)
    .filter(Boolean);

/** Each word of the query begins a word of the text. A number must be whole: p3 is not p30. */
export function mentions(text: string, query: string): boolean {
  const words = wordsOf(text);
  return wordsOf(query).every((sought) =>
    words.some((word) => (/\d$/.test(sought) ? word === sought : word.startsWith(sought))),
  );
}

/** How well an entry answers a query; 0 is not at all. */
function scoreOf(entry: LibraryEntry, query: string): number {
  const [names, key] = [namesOf(entry), keyOf(query)];
  if (names.some((name) => keyOf(name) === key)) return 4;
  if (names.some((name) => mentions(name, query))) return 3;
  const { period } = entry.claims;
  const facts = [...names, factsOf(entry), creditOf(entry), nameOfRule(entry.rule), entry.rule];
  if (mentions([...facts, period && `p${period}`].join(' '), query)) return 2;
  const inName = !/^p?\d+$/.test(key) && names.some((name) => keyOf(name).includes(key));
  return inName || mentions(entry.about, query) ? 1 : 0;
}

/** Looks in names, kinds, periods, speeds, people, years, rules and descriptions; best first. */
export function searchLibrary(query: string): LibraryEntry[] {
  return LIBRARY.map((entry) => ({ entry, score: scoreOf(entry, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
