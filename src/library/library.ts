// The named patterns. In Life, their cells, discoverers and years follow Stephen Silver's Life
// Lexicon; see docs/guide/editing.md.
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
import { keyOf } from './words.ts';

export type { LibraryEntry } from './entry.ts';
export { patternOf } from './pattern-of.ts';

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
