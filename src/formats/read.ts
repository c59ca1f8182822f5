import { decode, isGzip } from './decode.ts';
import { detectFormat } from './detect.ts';
import { gunzip } from './gunzip.ts';
import { readAs, type Reading } from './readers.ts';

export type { Reading };

export interface ReadOptions {
  /** Formats are told by content; the name only marks bare rows as a `.cells` file. */
  readonly fileName?: string;
}

/**
 * Reads a file's bytes, gzipped or not, or pasted text.
 *
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readPattern(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  const text = decode(typeof input !== 'string' && isGzip(input) ? gunzip(input) : input);
  return readAs(detectFormat(text, options.fileName), text);
}
