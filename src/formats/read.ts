import { decodeText, isGzip, isZip } from './decode.ts';
import { contentsOfText, patternsOf } from './excerpts.ts';
import type { RuleFile } from './format.ts';
import { gunzip } from './gunzip.ts';
import { readExcerpt, type Reading } from './readers.ts';
import { findRuleFile } from './rule-file/find-rule-file.ts';
import { tableOf } from './rule-file/rule-file.ts';
import { contentsOfZip } from './zip-contents.ts';

export type { Reading };

export interface ReadOptions {
  /** Formats are told by content; the name only marks bare rows as a `.cells` file. */
  readonly fileName?: string;
}

/**
 * Reads a file's bytes, gzipped, zipped or neither, or pasted text. Of several patterns it reads the
 * first, with a warning. It has all of its code at hand: `contentsOf` loads only what is needed.
 *
 * @param lookUp finds a rule file that did not come with the pattern.
 * @throws a `FormatError`, with the line where one is at fault, or a `LimitError`.
 */
export function readPattern(
  input: Uint8Array | string,
  { fileName }: ReadOptions = {},
  lookUp: (name: string) => RuleFile | undefined = () => undefined,
): Reading {
  const isBytes = typeof input !== 'string';
  const [first, ...others] = patternsOf(
    isBytes && isZip(input)
      ? contentsOfZip(input)
      : contentsOfText(decodeText(isBytes && isGzip(input) ? gunzip(input) : input), fileName),
  );
  const ruleFile = findRuleFile(first, lookUp);
  const reading = readExcerpt({ ...first, table: ruleFile && tableOf(ruleFile) });
  if (others.length > 0) {
    reading.warnings.push(`there are ${others.length + 1} patterns, and this is the first`);
  }
  return reading;
}
