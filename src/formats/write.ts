import { FormatError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { withoutMarks } from '../core/rules/convert-cells.ts';
import { isRuleFile } from '../core/rules/rule-source.ts';
import { isWritable, WRITABLE_FORMATS, type WritableFormat } from './format.ts';
import { writeLife106 } from './life.ts';
import { writeMacrocell } from './macrocell-writer.ts';
import { writePlaintext } from './plaintext.ts';
import { writeRle } from './rle-writer.ts';
import { asComments } from './rule-file/embedded.ts';

export type { WritableFormat };

const WRITERS: Record<WritableFormat, (pattern: Pattern) => string[]> = {
  rle: writeRle,
  cells: (pattern) => writePlaintext(withoutMarks(pattern)),
  life106: (pattern) => writeLife106(withoutMarks(pattern)),
  macrocell: writeMacrocell,
};

/**
 * @param withRuleFile says whether RLE and Macrocell end in the rule's file, if it has one.
 * @throws a `LimitError` if the format cannot hold the pattern's size or states.
 */
export function writePattern(
  pattern: Pattern,
  format: WritableFormat,
  { withRuleFile = true } = {},
): string {
  if (!isWritable(format)) {
    throw new FormatError(`Petri writes ${WRITABLE_FORMATS.join(', ')}, and not ${format}`);
  }
  const text = `${WRITERS[format](pattern).join('\n')}\n`;
  const { source } = pattern.rule;
  if (!withRuleFile || !isRuleFile(source)) return text;
  if (format === 'macrocell') return text + asComments(source);
  return format === 'rle' ? `${text}\n${source}` : text;
}
