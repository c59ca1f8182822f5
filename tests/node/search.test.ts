import { expect, test } from 'vitest';
import {
  mergeTallies,
  PetriError,
  populationOf,
  runPattern,
  searchSoups,
  soupOf,
} from '../../src/index.ts';

test('searches add up, and name soups that can be run', async () => {
  const part = (from, count) => searchSoups({ from, count, threads: 1 });
  const tally = mergeTallies([await part(111, 4), await part(105, 6)]);
  expect(tally).toEqual(await part(105, 10));

  const later = await runPattern(soupOf(tally.outcomes.died.samples[0]), 1000);
  expect(populationOf(later.cells)).toBe(0n);
});

test('a signal ends a search with the tally so far', async () => {
  const stop = new AbortController();
  const heard = [];
  const tally = await searchSoups({
    count: 1e9,
    threads: 1,
    signal: stop.signal,
    onProgress: (soFar) => heard.push(soFar) === 2 && stop.abort(),
  });
  expect(tally).toBe(heard.at(-1));
  expect(heard).toHaveLength(2);
});

test.each([{ count: -1 }, { from: 0.5 }, { threads: 0 }, { symmetry: 'C3' }, { rule: 'B0/S' }])(
  '%o is refused',
  (options) => expect(searchSoups(options)).rejects.toThrow(PetriError),
);
