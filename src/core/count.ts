import { FormatError } from './errors.ts';

/** Whatever is that many generations out still fits in a Macrocell file. */
const MAX_COUNT_BITS = 1000;

/** Reads a number of generations as people write it: `1,000`, `1e6` or `2^40`. */
export function readCount(text: string): bigint {
  const count = evaluate(text.replace(/[,_](?=\d{3}(?!\d))/g, '').toLowerCase());
  if (count === undefined) {
    throw new FormatError('A count is a whole number, written like 100, 1e6 or 2^40.');
  }
  if (count > 1n << BigInt(MAX_COUNT_BITS)) {
    throw new FormatError(`A count is at most 2^${MAX_COUNT_BITS}.`);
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
