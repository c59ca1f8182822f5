import { expect, test } from 'vitest';
import { EngineSelector } from '../../src/engines/auto/engine-selector.ts';

const JOB = 4096;

/** For a pattern that costs tiles 5 a generation. */
function selectorAfterLeg(effort) {
  const selector = new EngineSelector();
  selector.reset(20_000);
  selector.record('tiles', 10, 50);
  selector.record('hashlife', 0, effort / 2);
  selector.record('hashlife', 32, effort / 2);
  selector.endJob();
  return selector;
}

test('once HashLife has shown itself far cheaper, it takes the next job in one leg', () => {
  expect(selectorAfterLeg(0.01).leg(JOB)).toBeGreaterThanOrEqual(JOB);
});

test('while it is only level with tiles, its legs stay short', () => {
  expect(selectorAfterLeg(160).leg(JOB)).toBe(32);
});
