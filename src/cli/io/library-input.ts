import type { Excerpt } from '../../formats/format.ts';
import { writePattern } from '../../formats/write.ts';
import { findEntry, patternOf } from '../../library/library.ts';
import { searchLibrary } from '../../library/search.ts';
import { EXIT, CliError } from './cli-error.ts';

const MOST_SUGGESTIONS = 3;

/** An entry of the library, as if it had been read from an RLE file. */
export function libraryInput(name: string): Excerpt & { readonly file: string } {
  const entry = findEntry(name);
  if (entry) {
    const text = writePattern(patternOf(entry), 'rle');
    return { file: entry.id, text, format: 'rle', linesBefore: 0 };
  }
  const near = name.trim() ? searchLibrary(name).slice(0, MOST_SUGGESTIONS) : [];
  const advice = near[0]
    ? `try ${near.map(({ id }) => id).join(', ')}`
    : '"petri patterns" lists them';
  throw new CliError(EXIT.noInput, `no pattern is called "${name}"; ${advice}`);
}
