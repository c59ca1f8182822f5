import { emptyTally } from '../../src/search/tally.ts';

/** A tally with these counts by apgcode. Its soups all settled, unless `outcomes` counts them otherwise. */
export function madeUpTally({
  rule = 'B3/S23',
  seed = 'petri_',
  from = 0,
  soups,
  objects = {},
  outcomes = { settled: soups },
}) {
  const empty = emptyTally({ rule, seed, symmetry: 'C1' });
  const occurrences = (count) => ({ count, samples: [from] });
  const counted = Object.entries(outcomes).map(([name, count]) => [name, occurrences(count)]);
  return {
    ...empty,
    soups,
    ranges: [{ from, count: soups }],
    outcomes: { ...empty.outcomes, ...Object.fromEntries(counted) },
    objects: Object.entries(objects).map(([apgcode, count]) => ({
      apgcode,
      name: null,
      ...occurrences(count),
    })),
  };
}
