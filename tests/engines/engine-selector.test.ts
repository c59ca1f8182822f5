import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createPattern } from '../../src/core/pattern.ts';
import { EngineSelector } from '../../src/engines/auto/engine-selector.ts';
import { loadEngines } from '../../src/engines/engines.ts';
import { GOSPER_GUN } from '../support/known-patterns.ts';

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

test('with a small allowance, a leg that was cheap is followed by one twice as long', () => {
  const legAfter = (effort) => {
    const selector = new EngineSelector();
    selector.reset(10);
    selector.record('tiles', 100, 1);
    selector.record('hashlife', 64, effort);
    return selector.leg(JOB);
  };
  expect([legAfter(0.1), legAfter(0.6)]).toEqual([128, 64]);
});

/** Runs on tiles at each of these costs, 1,000 generations at a time. */
function runOnTiles(selector, costs) {
  for (const cost of costs) selector.record('tiles', 1000, cost);
}

const CHAOS = [9, 5, 7, 12, 8, 6];
const ASH = Array(8).fill(4);

function selectorAfterFailedTrial(costs) {
  const selector = new EngineSelector();
  selector.reset(10);
  runOnTiles(selector, costs);
  selector.record('hashlife', 32, 100);
  return selector;
}

test('a trial that failed on chaos is made again once the pattern has settled', () => {
  const selector = selectorAfterFailedTrial(CHAOS);
  runOnTiles(selector, CHAOS);
  expect(selector.wantsChange('tiles', JOB)).toBe(false);
  runOnTiles(selector, ASH);
  expect(selector.wantsChange('tiles', JOB)).toBe(true);
});

test('one that failed on a steady pattern is not made again for its staying so', () => {
  const selector = selectorAfterFailedTrial(ASH);
  runOnTiles(selector, [...ASH, ...ASH, ...ASH]);
  expect(selector.wantsChange('tiles', JOB)).toBe(false);
});

test('a settled pattern gets a trial in small jobs too, but not a few generations at a time', () => {
  const selector = new EngineSelector();
  selector.reset(10);
  runOnTiles(selector, CHAOS);
  expect(selector.wantsChange('tiles', 256)).toBe(false);
  runOnTiles(selector, ASH);
  expect([256, 4].map((job) => selector.wantsChange('tiles', job))).toEqual([true, false]);
});

test('a world that has run before HashLife loaded moves to it afterwards', async () => {
  const enginesFor = loadEngines((file) => readFile(`dist/kernels/${file}`));
  const create = await enginesFor([], { hashLife: false });
  const engine = create(createPattern({ cells: GOSPER_GUN }));
  engine.advance(2n ** 30n, 0);
  expect(engine.name).toBe('tiles');
  await enginesFor();
  engine.advance(2n ** 30n, 0);
  expect(engine.name).toBe('hashlife');
});
