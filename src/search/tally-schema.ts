import * as v from 'valibot';
import { FormatError } from '../core/errors.ts';
import { isNewerThan } from '../core/schema.ts';
import { SOUP_SYMMETRIES } from './symmetries.ts';
import { byOutcome, TALLY_VERSION, type Tally } from './tally.ts';

const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const occurrences = { count: natural, samples: v.array(natural) };

const tallySchema: v.GenericSchema<unknown, Tally> = v.pipe(
  v.object({
    version: v.literal(TALLY_VERSION),
    rule: v.string(),
    seed: v.string(),
    symmetry: v.picklist(SOUP_SYMMETRIES),
    soups: natural,
    ranges: v.array(v.object({ from: natural, count: v.pipe(natural, v.minValue(1)) })),
    outcomes: v.object(byOutcome(() => v.object(occurrences))),
    longest: v.array(v.object({ soup: natural, lifespan: natural })),
    objects: v.array(
      v.object({ apgcode: v.string(), name: v.nullable(v.string()), ...occurrences }),
    ),
  }),
  v.check(
    ({ soups, ranges }) => soups === ranges.reduce((sum, { count }) => sum + count, 0),
    'its ranges do not add up to its soups',
  ),
);

/** @throws a `FormatError` that names the field at fault. */
export function checkTally(stored: unknown): Tally {
  if (isNewerThan(TALLY_VERSION, stored)) {
    throw new FormatError('this tally is from a newer version of Petri');
  }
  const { success, output, issues } = v.safeParse(tallySchema, stored, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  const whole = issues[0].type === 'check' ? issues[0].message : 'it is not an object';
  const fault = field ? `"${field}" is missing or wrong` : whole;
  throw new FormatError(`this is not the tally of a search: ${fault}`);
}
