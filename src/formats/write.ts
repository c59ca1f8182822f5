import { FormatError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { withoutMarks } from '../core/rules/convert-cells.ts';
import { isRuleFile } from '../core/rules/rule-source.ts';
import { isWritable, WRITABLE_FORMATS, type Lines, type WritableFormat } from './format.ts';
import { life106Lines } from './life.ts';
import { macrocellLines } from './macrocell-writer.ts';
import { plaintextLines } from './plaintext.ts';
import { rleLines } from './rle-writer.ts';
import { asComments } from './rule-file/embedded.ts';

export type { WritableFormat };

interface WriteOptions {
  /** Whether RLE and Macrocell end in the rule's file, if it has one. */
  readonly withRuleFile?: boolean;
  /** Keeps to a few dozen megabytes, though a vast Macrocell may then repeat some of its lines. */
  readonly tight?: boolean;
}

const MOST_KNOWN_IF_TIGHT = 2 ** 17;

const WRITERS: Record<WritableFormat, (pattern: Pattern, tight: boolean) => Lines> = {
  rle: rleLines,
  cells: (pattern) => plaintextLines(withoutMarks(pattern)),
  life106: (pattern) => life106Lines(withoutMarks(pattern)),
  macrocell: (pattern, tight) => macrocellLines(pattern, tight ? MOST_KNOWN_IF_TIGHT : Infinity),
};

/** In characters: a few milliseconds of writing. */
const PART_LENGTH = 2 ** 15;

/** @throws a `LimitError` if the format cannot hold the pattern's size or states. */
export function writePattern(
  pattern: Pattern,
  format: WritableFormat,
  options?: WriteOptions,
): string {
  return [...writeInParts(pattern, format, options)].join('');
}

/** The same text, as parts that end where lines do. Each takes little time, and some are empty. */
export function* writeInParts(
  pattern: Pattern,
  format: WritableFormat,
  { withRuleFile = true, tight = false }: WriteOptions = {},
): Generator<string> {
  if (!isWritable(format)) {
    throw new FormatError(`Petri writes ${WRITABLE_FORMATS.join(', ')}, and not ${format}`);
  }
  const lines: string[] = [];
  const takeLines = (): string => [...lines.splice(0), ''].join('\n');
  let length = 0;
  for (const line of WRITERS[format](pattern, tight)) {
    if (line !== undefined) lines.push(line);
    if (line !== undefined && (length += line.length) < PART_LENGTH) continue;
    length = 0;
    yield takeLines();
  }
  yield takeLines();

  const { source } = pattern.rule;
  if (!withRuleFile || !isRuleFile(source)) return;
  if (format === 'macrocell') yield asComments(source);
  if (format === 'rle') yield `\n${source}`;
}
