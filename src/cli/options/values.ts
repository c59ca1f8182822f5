// Parsers for the values of options.

import { InvalidArgumentError } from 'commander';
import { readCount } from '../../core/count.ts';
import type { Size } from '../../core/geometry/size.ts';
import { MAX_BOARD_SIDE } from '../../core/limits.ts';
import { isWritable, WRITABLE_FORMATS, type WritableFormat } from '../../formats/format.ts';

const FORMAT_ALIASES = new Map([
  ['mc', 'macrocell'],
  ['lif', 'life106'],
  ['plaintext', 'cells'],
]);

export function parseCount(text: string): bigint {
  try {
    return readCount(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError('A size is written like 80x40.');
  const side = wholeNumber(1, MAX_BOARD_SIDE);
  return { width: side(width), height: side(height!) };
}

export function parseSpeed(text: string): number {
  const speed = text === 'max' ? Infinity : Number(text);
  if (speed > 0) return speed;
  throw new InvalidArgumentError('A speed is a number above 0, or "max".');
}

export function parseFormat(text: string): WritableFormat {
  const name = text.toLowerCase().replace(/^\./, '');
  const format = FORMAT_ALIASES.get(name) ?? name;
  if (isWritable(format)) return format;
  throw new InvalidArgumentError(`Petri writes ${WRITABLE_FORMATS.join(', ')}.`);
}
