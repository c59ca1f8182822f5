import { FormatError } from '../core/errors.ts';
import type { Pattern } from '../core/pattern.ts';
import { isWritable, WRITABLE_FORMATS, type WritableFormat } from './format.ts';
import { writeLife106 } from './life.ts';
import { writeMacrocell } from './macrocell-writer.ts';
import { writePlaintext } from './plaintext.ts';
import { writeRle } from './rle-writer.ts';

export type { WritableFormat };

const WRITERS: Record<WritableFormat, (pattern: Pattern) => string[]> = {
  rle: writeRle,
  cells: writePlaintext,
  life106: writeLife106,
  macrocell: writeMacrocell,
};

/** @throws a `LimitError` if the format cannot hold the pattern's size or states. */
export function writePattern(pattern: Pattern, format: WritableFormat): string {
  if (!isWritable(format)) {
    throw new FormatError(`Petri writes ${WRITABLE_FORMATS.join(', ')}, and not ${format}`);
  }
  return `${WRITERS[format](pattern).join('\n')}\n`;
}
