import { expect, test } from 'vitest';
import { readPattern } from '../../src/formats/read.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { startAgain } from '../../src/world/start-again.ts';

const createEngine = await nodeEngines();

test('starting again goes to the drawing, then to the opening, and undo brings the drawing back', () => {
  const world = new LocalWorld(readPattern('#N Blinker\n3o!').pattern, createEngine);
  const counts = () => (world.work(Infinity), `${world.generation}: ${world.status().population}`);
  const goTo = (generation) => (world.apply({ type: 'goTo', generation }), counts());
  goTo(2n);
  world.apply({ type: 'toggle', at: { x: 9n, y: 9n } });
  expect(goTo(7n)).toBe('7: 3');

  expect([startAgain(world), counts()]).toEqual(['edit', '2: 4']);
  expect([startAgain(world), counts()]).toEqual(['opening', '0: 3']);
  expect(goTo(2n), 'the edit is not replayed').toBe('2: 3');
  expect([startAgain(world), counts()]).toEqual(['opening', '0: 3']);
  expect(world.status().name).toBe('Blinker');
  world.apply({ type: 'undo' });
  expect(counts()).toBe('2: 4');
});
