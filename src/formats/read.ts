import { decodeText, isGzip } from './decode.ts';
import { findExcerpts } from './excerpts.ts';
import type { Excerpt } from './format.ts';
import { gunzip } from './gunzip.ts';
import { readExcerpt, type Reading } from './readers.ts';

export type { Reading };

export interface ReadOptions {
  /** Formats are told by content; the name only marks bare rows as a `.cells` file. */
  readonly fileName?: string;
}

/**
 * Reads a file's bytes, gzipped or not, or pasted text. Of several patterns it reads the first,
 * with a warning.
 *
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readPattern(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  const [first, ...others] = excerptsOf(input, options);
  const reading = readExcerpt(first);
  if (others.length > 0) {
    reading.warnings.push(`there are ${others.length + 1} patterns, and this is the first`);
  }
  return reading;
}

export function excerptsOf(
  input: Uint8Array | string,
  { fileName }: ReadOptions,
): [Excerpt, ...Excerpt[]] {
  const text = decodeText(typeof input !== 'string' && isGzip(input) ? gunzip(input) : input);
  return findExcerpts(text, fileName);
}
