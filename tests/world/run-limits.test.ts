import { expect, test } from 'vitest';
import { readPattern } from '../../src/formats/read.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { LocalWorld } from '../../src/world/local-world.ts';

const createEngine = await nodeEngines();

/** A glider that runs by a clock of the test's. `seen` gives the generation after each tick. */
function glider(limits, speed = 100) {
  let now = 0;
  const world = new LocalWorld(readPattern('bo$2bo$3o!').pattern, createEngine, () => now);
  world.limitRun(limits);
  world.apply({ type: 'speed', speed });
  world.apply({ type: 'play' });
  const tick = () => ((now += 10), world.work(Infinity), Number(world.generation));
  return { world, seen: (ticks) => Array.from({ length: ticks }, tick) };
}

test('a loop goes back to the opening cells, and runs on', () => {
  const { world, seen } = glider({ loop: 4 });
  expect(seen(8)).toEqual([1, 2, 3, 0, 1, 2, 3, 0]);
  expect(world.bounds()).toMatchObject({ x: 0n, y: 0n });
});

test('a stop is met exactly at any speed, and Play goes on from it', () => {
  const { world, seen } = glider({ stop: 10 }, Infinity);
  expect(seen(2)).toEqual([10, 10]);
  expect(world.status().running).toBe(false);
  world.apply({ type: 'play' });
  expect(seen(1)[0]).toBeGreaterThan(10);
});

test('a stride holds until the speed is changed', () => {
  const { world, seen } = glider({ stride: { speed: 100, generations: 3 } });
  expect(seen(6)).toEqual([0, 0, 3, 3, 3, 6]);
  world.apply({ type: 'speed', speed: 200 });
  expect(seen(2)).toEqual([8, 10]);
});

test('an edit ends the loop, and its undo brings it back', () => {
  const { world, seen } = glider({ loop: 4 });
  world.apply({ type: 'toggle', at: { x: 50n, y: 0n } });
  expect(seen(120).at(-1)).toBeGreaterThan(4);
  world.apply({ type: 'undo' });
  world.apply({ type: 'play' });
  expect(Math.max(...seen(20))).toBe(3);
});
