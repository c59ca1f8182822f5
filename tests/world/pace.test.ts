import { expect, test } from 'vitest';
import { nodeEngines } from '../../src/node/engines.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { gunPattern } from '../support/gun.ts';

async function gunFollowingZoom(scale) {
  let now = 0;
  const world = new LocalWorld(gunPattern(), await nodeEngines(), () => now);
  world.shownAt(scale);
  world.apply({ type: 'speed', speed: 15, followsZoom: true });
  world.apply({ type: 'play' });
  const runFor = (ms) => {
    for (const end = now + ms; now < end; now += Math.ceil(world.idleFor())) world.work(Infinity);
  };
  return { world, runFor };
}

test('a far view moves a gun to HashLife, and a close one slows it down again', async () => {
  const { world, runFor } = await gunFollowingZoom(2 ** -9);
  runFor(1000);
  expect(world.generation).toBeGreaterThan(100_000n);
  expect(world.status().engine.name).toBe('hashlife');

  const { generation } = world;
  world.shownAt(24);
  runFor(1000);
  expect(Number(world.generation - generation)).toBeOneOf([14, 15, 16]);
});
