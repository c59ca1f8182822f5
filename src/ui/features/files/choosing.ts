import { Observable } from '../../../core/observable.ts';
import type { Choice, Readable } from '../../../formats/choices.ts';
import type { App } from '../../shell/app.ts';

/** What the sheet "Choose a pattern" shows, and what becomes of the choice. */
export interface Question {
  readonly choices: readonly Choice[];
  readonly verb: 'Open' | 'Stamp';
  /** Is given one pattern; or, by "Open all", each that can be read. */
  take(chosen: readonly Readable[]): unknown;
}

export const question = new Observable<Question | undefined>(undefined);

export function askWhichPattern(app: App, asked: Question): void {
  question.set(asked);
  app.sheet.set('choosePattern');
}
