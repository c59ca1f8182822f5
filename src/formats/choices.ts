import { FormatError, LimitError, PetriError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { grouped } from '../core/phrases.ts';
import { contentsOfText, patternsOf } from './excerpts.ts';
import { decodeText, isGzip } from './decode.ts';
import { gunzip } from './gunzip.ts';
import { readExcerpt } from './readers.ts';

/** One of the patterns in a file or a post, or why it cannot be read. */
export type Choice = Readable | { readonly pattern?: undefined; readonly refusal: string };

export interface Readable {
  readonly pattern: Pattern;
  readonly warnings: readonly string[];
}

const MOST_CHOICES = 1000;

/**
 * What the app can offer of a file or of text. Patterns with no live cell are left out.
 *
 * @throws a `PetriError` unless at least one can be read.
 */
export function choicesIn(input: Uint8Array | string, fileName?: string): Choice[] {
  const excerpts = patternsOf(
    contentsOfText(
      decodeText(typeof input !== 'string' && isGzip(input) ? gunzip(input) : input),
      fileName,
    ),
  );
  if (excerpts.length > MOST_CHOICES) {
    throw new LimitError(`it has more than the limit of ${grouped(MOST_CHOICES)} patterns`);
  }
  const errors: PetriError[] = [];
  const choices = excerpts.flatMap((excerpt): Choice[] => {
    try {
      const { pattern, warnings } = readExcerpt(excerpt);
      return pattern.cells.root ? [{ pattern, warnings }] : [];
    } catch (error) {
      if (!(error instanceof PetriError)) throw error;
      errors.push(error);
      const line = error instanceof FormatError && error.line ? `line ${error.line}: ` : '';
      return [{ refusal: line + error.message }];
    }
  });
  if (choices.length === errors.length) throw errors[0] ?? new FormatError('it has no live cells');
  return choices;
}

/** Gives the file's name to the patterns that have none, with their numbers if they are several. */
export function namedAfter(fileName: string | undefined, choices: readonly Choice[]): Choice[] {
  const stem = fileName?.replace(/(\.\w+){1,2}$/, '');
  return choices.map((choice, index) => {
    if (!choice.pattern || choice.pattern.name || !stem) return choice;
    const name = choices.length > 1 ? `${stem} ${index + 1}` : stem;
    return { ...choice, pattern: { ...choice.pattern, name } };
  });
}
