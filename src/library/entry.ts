import { LIFE, parseRule } from '../core/rules/rule-notation.ts';

export type EntryKind =
  | 'spaceship'
  | 'oscillator'
  | 'gun'
  | 'reflector'
  | 'methuselah'
  | 'puffer'
  | 'growth'
  | 'still life';

/** What an entry says that it does. A test runs every entry and holds it to each of these. */
export interface Claims {
  /** The fewest generations in which it repeats; for a gun or a puffer, the part near its engine. */
  readonly period?: number;
  /** How far it moves in one period: right, and down. */
  readonly shift?: readonly [number, number];
  /** The generation from which its population only repeats. */
  readonly lifespan?: number;
  /** Its population at that generation. */
  readonly finalPopulation?: number;
  /** How its population grows with time, for ever. */
  readonly growth?: 'linear' | 'quadratic' | 'sawtooth';
  /** The population that a sawtooth falls back to, after each higher peak. */
  readonly returnsTo?: number;
  /** By how many degrees it turns the glider that it is drawn with. */
  readonly turn?: 90 | 180;
  /** A glider on the right lane is destroyed, and leaves it as it was. */
  readonly eatsGliders?: true;
  /** After this many generations there is nothing but several copies of it. */
  readonly copiesAfter?: number;
}

/** A named pattern. */
export interface LibraryEntry {
  /** It never changes, as scripts rely on it. */
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Other words that a search should find it by. */
  readonly keywords?: string;
  readonly kind: EntryKind;
  /** The rule's notation. */
  readonly rule: string;
  /** One line. */
  readonly about: string;
  readonly discoverer?: string;
  readonly year?: number;
  readonly claims: Claims;
  /** The cells: the body of an RLE file. */
  readonly rle: string;
}

export function inLife(
  kind: EntryKind,
  entries: readonly Omit<LibraryEntry, 'kind' | 'rule'>[],
): LibraryEntry[] {
  return entries.map((entry) => ({ ...entry, kind, rule: LIFE.notation }));
}

export function inRule(
  name: string,
  entries: readonly Omit<LibraryEntry, 'rule'>[],
): LibraryEntry[] {
  const rule = parseRule(name).notation;
  return entries.map((entry) => ({ ...entry, rule }));
}
