import { LimitError } from '../core/errors.ts';
import { grouped } from '../core/phrases.ts';
import type { Rule } from '../core/rules/rule.ts';
import { FORMAT_TITLES, type WritableFormat } from './format.ts';

/** Refuses, before any of it is written, a pattern that is too large for a format. */
export function requireAtMost(
  format: WritableFormat,
  amount: bigint,
  limit: number,
  unit: string,
): void {
  if (amount <= limit) return;
  const [has, most] = [grouped(amount), grouped(limit)];
  throw new LimitError(
    `the pattern is too large for ${FORMAT_TITLES[format]}: it has ${has} ${unit}, ` +
      `and the limit is ${most}; Macrocell can hold it`,
  );
}

export function requireTwoStates(format: WritableFormat, { notation, states }: Rule): void {
  if (states === 2) return;
  throw new LimitError(
    `${FORMAT_TITLES[format]} has two states, and ${notation} has ${states}; ` +
      'RLE and Macrocell can hold them',
  );
}
