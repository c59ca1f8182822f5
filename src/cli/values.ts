// Parsers for the values of options.

import { InvalidArgumentError } from 'commander';
import { MAX_GRID_SIDE } from '../core/limits.ts';
import { isWritable, WRITABLE_FORMATS, type WritableFormat } from '../formats/format.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Whatever is that many generations out still fits in a Macrocell file. */
const MAX_COUNT_BITS = 1000;

const FORMAT_ALIASES = new Map([
  ['mc', 'macrocell'],
  ['lif', 'life106'],
  ['plaintext', 'cells'],
]);

export function parseCount(text: string): bigint {
  const count = evaluate(text.replace(/[,_](?=\d{3}(?!\d))/g, '').toLowerCase());
  if (count === undefined) {
    throw new InvalidArgumentError('A count is a whole number, written like 100, 1e6 or 2^40.');
  }
  if (count > 1n << BigInt(MAX_COUNT_BITS)) {
    throw new InvalidArgumentError(`A count is at most 2^${MAX_COUNT_BITS}.`);
  }
  return count;
}

function evaluate(text: string): bigint | undefined {
  // Any higher power is past the limit too, and could take minutes to work out.
  const power = (base: string, exponent: number): bigint =>
    BigInt(base) ** BigInt(Math.min(exponent, MAX_COUNT_BITS + 1));

  const [, base, exponent] = /^(\d{1,400})\^(\d+)$/.exec(text) ?? [];
  if (base) return power(base, Number(exponent));
  const [, whole, fraction = '', tens = 0] =
    /^\+?(\d+)(?:(?:\.(\d+))?e\+?(\d+))?$/.exec(text) ?? [];
  const zeros = Number(tens) - fraction.length;
  return whole && zeros >= 0 ? BigInt(whole + fraction) * power('10', zeros) : undefined;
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
  const side = wholeNumber(1, MAX_GRID_SIDE);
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
