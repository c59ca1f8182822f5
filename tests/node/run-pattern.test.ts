import { expect, test } from 'vitest';
import { ReferenceEngine } from '../../src/engines/reference.ts';
import { readPattern, runPattern } from '../../src/index.ts';
import { fromPublic } from '../../src/api/public-pattern.ts';
import { listOf } from '../support/picture.ts';

const gliderIn = (rule) => readPattern(`x = 3, y = 3, rule = ${rule}\nbo$2bo$3o!`).pattern;

test.each(['B3/S23:T11,13', 'B3/S23:P9,9', 'B03/S23:T5,6'])(
  'skipping cycles in %s changes nothing',
  async (rule) => {
    const reference = new ReferenceEngine(fromPublic(gliderIn(rule)));
    reference.advance(3001n);
    const later = await runPattern(gliderIn(rule), 3001);
    expect([listOf(later.cells), later.generation]).toEqual([listOf(reference.snapshot()), 3001n]);
  },
);

test('a glider goes round a torus 2^80 times', async () => {
  const [glider, laps] = [gliderIn('B3/S23:T11,13'), 4n * 11n * 13n * 2n ** 80n];
  const later = await runPattern(glider, laps + 3n);
  expect(listOf(later.cells)).toEqual(listOf((await runPattern(glider, 3)).cells));
  expect(later.generation).toBe(laps + 3n);
});

test('a signal stops a run', async () => {
  const options = { engine: 'tiles', signal: AbortSignal.timeout(100) };
  await expect(runPattern(gliderIn('Life'), 2n ** 50n, options)).rejects.toThrow(/timeout/);
});

test.each([-1, 1.5, NaN])('%s is no number of generations', async (count) => {
  await expect(runPattern(gliderIn('Life'), count)).rejects.toThrow(RangeError);
});
