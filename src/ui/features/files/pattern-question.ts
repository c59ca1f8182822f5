import type { Choice, Readable } from '../../../formats/choices.ts';

/** What the sheet "Choose a pattern" shows, and what becomes of the choice. */
export interface PatternQuestion {
  readonly choices: readonly Choice[];
  readonly verb: 'Open' | 'Stamp';
  /** Is given one pattern; or, by "Open all", each that can be read. */
  take(chosen: readonly Readable[]): unknown;
}
