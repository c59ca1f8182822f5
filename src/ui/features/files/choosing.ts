import { signal } from '@preact/signals-core';
import type { Choice, Readable } from '../../../formats/choices.ts';
import type { App } from '../../shell/app.ts';

/** What the sheet "Choose a pattern" shows, and what becomes of the choice. */
export interface Question {
  readonly choices: readonly Choice[];
  readonly verb: 'Open' | 'Stamp';
  /** Is given one pattern; or, by "Open all", each that can be read. */
  take(chosen: readonly Readable[]): unknown;
}

export const question = signal<Question | undefined>(undefined);

export function askWhichPattern(app: App, asked: Question): void {
  question.value = asked;
  app.sheet.value = 'choosePattern';
}
