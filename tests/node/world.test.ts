import { expect, test } from 'vitest';
import { census, eachCell, identify, openWorld, readPattern, runPattern } from '../../src/index.ts';

const GLIDER = 'bo$2bo$3o!';
const cellsOf = (pattern) => [...eachCell(pattern.cells)].map(({ x, y }) => `${x},${y}`).sort();

test('a world is drawn in, stepped and read', async () => {
  const world = await openWorld();
  world.setCells([0, 1, 2].map((x) => ({ x, y: 0 })));
  const before = world.pattern();
  world.step();
  expect(cellsOf(world.pattern())).toEqual(['1,-1', '1,0', '1,1']);
  expect(world).toMatchObject({ generation: 1n, population: 3n });
  expect([world.get(1, -1), world.get(0, 0)]).toEqual([1, 0]);
  expect(cellsOf(before)).toEqual(['0,0', '1,0', '2,0']);
  world.set(1, 0, 0);
  world.step(1n);
  expect(world.population).toBe(0n);
});

test('patterns are placed at any distance, and cleared by the box', async () => {
  const far = 10n ** 30n;
  const world = await openWorld(GLIDER);
  world.place('2o$2o!', far, -5);
  await world.run(4000);
  expect(world.population).toBe(9n);
  world.clear({ x: far, y: -5, width: 2, height: 2 });
  expect(world.bounds).toEqual({ x: 1000n, y: 1000n, width: 3n, height: 3n });
  world.clear();
  expect(world).toMatchObject({ generation: 4000n, population: 0n });
});

test.for(['LifeHistory', 'WireWorld', 'R2,C0,M0,S3..6,B4..5,NM', '345/2/4:T20,20'])(
  'in %s it agrees with runPattern',
  async (rule) => {
    const { pattern } = readPattern(`x = 4, y = 3, rule = ${rule}\nb2o$2ob$b3o!`);
    const world = await openWorld(pattern);
    world.step(3);
    expect(cellsOf(world.pattern())).toEqual(cellsOf(await runPattern(pattern, 3)));
  },
);

test('what is refused changes nothing', async () => {
  const world = await openWorld('x = 1, y = 1, rule = B3/S23:T10,10\no!');
  expect(() => world.setCells([1, 5].map((x) => ({ x, y: 0 })))).toThrow('5,0 is off the board');
  expect(() => world.set(1, 1, 2)).toThrow('states 0 to 1, and not 2');
  expect(() => world.set(0.5, 0)).toThrow(RangeError);
  expect(() => world.place('x = 1, y = 1, rule = WireWorld\nC!')).toThrow('and not 3');
  expect(() => world.step(-1)).toThrow('cannot run for -1 generations');
  expect(cellsOf(world.pattern())).toEqual(['0,0']);
});

test('a run keeps edits out, and a signal ends it at a whole generation', async () => {
  const world = await openWorld('b2o$2o$bo!', { engine: 'tiles' });
  const stop = new AbortController();
  const running = world.run(10n ** 12n, stop);
  expect(() => world.set(0, 0)).toThrow('middle of a run');
  stop.abort(new Error('enough'));
  await expect(running).rejects.toThrow('enough');
  const { generation } = world;
  world.step();
  expect(world.generation).toBe(generation + 1n);
});

test('identify and census take a pattern or its text', async () => {
  expect(await identify(GLIDER)).toEqual({
    kind: 'spaceship',
    period: 4,
    dx: 1,
    dy: 1,
    apgcode: 'xq4_153',
    name: 'Glider',
  });
  const { pattern } = readPattern('b2o$2o$bo!');
  const { outcome, generation, population, objects } = await census(pattern);
  expect([outcome, generation, population]).toEqual(['repeating', 1103n, 116]);
  expect(objects[0]).toMatchObject({ name: 'Block', count: 8 });
  expect((await census(pattern, { limit: 100 })).outcome).toBe('unsettled');
  await expect(identify(GLIDER, { limit: 0 })).rejects.toThrow('whole number from 1');
});
