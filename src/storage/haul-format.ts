import * as v from 'valibot';
import { FormatError } from '../core/errors.ts';
import { parseRule } from '../core/rules/rule-notation.ts';
import { isNewerThan } from '../core/schema.ts';
import type { Haul } from '../search/haul.ts';
import { searchableRule } from '../search/searchable.ts';
import { checkTally } from '../search/tally-schema.ts';

const HAUL_VERSION = 1;
const LAST_DATE = 8.64e15;

const SAVED_HAUL = v.object({
  version: v.literal(HAUL_VERSION),
  tally: v.unknown(),
  firstSeen: v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE))),
});

/** One seed's part of a field guide, as it is stored and exported. */
export interface SavedHaul extends Haul {
  readonly version: typeof HAUL_VERSION;
}

export function encodeHaul({ tally, firstSeen }: Haul): SavedHaul {
  return { version: HAUL_VERSION, tally, firstSeen };
}

/** Trusts nothing: it may come from a later version, or from a failing disk. */
export function decodeHaul(saved: unknown): Haul {
  if (isNewerThan(HAUL_VERSION, saved)) throw new FormatError('a newer version of Petri saved it');
  if (!v.is(SAVED_HAUL, saved)) throw new FormatError('parts of it are missing');
  const [tally, { firstSeen }] = [checkTally(saved.tally), saved];
  const isWhole = tally.objects.every(
    ({ apgcode, count, samples }) =>
      /^(?:x[spq]|ov_[spq]|yl)\d/.test(apgcode) && apgcode in firstSeen && count && samples.length,
  );
  if (!isWhole || tally.soups === 0) throw new FormatError('parts of it are missing');
  const { notation } = searchableRule(parseRule(tally.rule));
  return { tally: { ...tally, rule: notation }, firstSeen };
}
