// The named patterns. In Life, their cells, discoverers and years follow Stephen Silver's Life
// Lexicon; see docs/guide/editing.md.
import { centred } from '../core/cells/cells.ts';
import type { Pattern } from '../core/pattern.ts';
import { readRle } from '../formats/rle.ts';
import { GROWTH } from './entries/growth.ts';
import { GUNS } from './entries/guns.ts';
import { LARGER_THAN_LIFE } from './entries/larger-than-life.ts';
import { METHUSELAHS } from './entries/methuselahs.ts';
import { OSCILLATORS } from './entries/oscillators.ts';
import { OTHER_RULES } from './entries/other-rules.ts';
import { PUFFERS } from './entries/puffers.ts';
import { REFLECTORS } from './entries/reflectors.ts';
import { SPACESHIPS } from './entries/spaceships.ts';
import { STILL_LIFES } from './entries/still-lifes.ts';
import type { LibraryEntry } from './entry.ts';
import { keyOf } from './word-search.ts';

export type { LibraryEntry } from './entry.ts';

export const LIBRARY: readonly LibraryEntry[] = [
  ...SPACESHIPS,
  ...OSCILLATORS,
  ...GUNS,
  ...REFLECTORS,
  ...METHUSELAHS,
  ...PUFFERS,
  ...GROWTH,
  ...STILL_LIFES,
  ...OTHER_RULES,
  ...LARGER_THAN_LIFE,
];

export function namesOf({ id, name, aliases = [] }: LibraryEntry): string[] {
  return [name, id, ...aliases];
}

/** Ignores case, spaces and punctuation. */
export function findEntry(idOrName: string): LibraryEntry | undefined {
  const key = keyOf(idOrName);
  return LIBRARY.find((entry) => namesOf(entry).some((name) => keyOf(name) === key));
}

/** The entry as an unbounded world of its own rule, with 0,0 in its middle. */
export function patternOf({ name, discoverer, about, rule, rle }: LibraryEntry): Pattern {
  const pattern = readRle(`x = 0, y = 0, rule = ${rule}\n${rle}`, () => {});
  return { ...pattern, name, author: discoverer, comments: [about], cells: centred(pattern.cells) };
}
