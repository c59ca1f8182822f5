// Real processes are killed under writes. Nothing that was acknowledged may be lost.
import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { agreement, dot, eventually, RED, Site } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { servedSite } from './support/sites.ts';

const placesOf = ({ cells }) => cells.map(({ x, y }) => `${x},${y}`);

/** Has four scripts and a player write, and calls `fault` while they are all in mid-flow. */
async function writeThrough(site, id, player, fault) {
  const acknowledged = [];
  let faulted;
  const script = async (y) => {
    for (let x = 0; x < 40; x++) {
      const reply = await site.post(id, 'reverse', { x, y, color: RED }).catch(() => undefined);
      if (reply?.status !== 200) return;
      acknowledged.push(`${x},${y}`);
      if (acknowledged.length !== 30) continue;
      for (let x = 0; x < 20; x++) player.act(dot(x, 10));
      faulted = fault();
    }
  };
  await Promise.all([0, 1, 2, 3].map(script));
  expect(faulted).toBeDefined();
  await faulted;
  return [...acknowledged, ...Array.from({ length: 20 }, (_, x) => `${x},10`)];
}

/** Every entry here makes one cell, so a log of another length has done something twice. */
async function expectNothingLost(site, id, places, ...visits) {
  await agreement(...visits);
  const room = await agreement(...visits, await eventually(() => site.roomClient(id)));
  expect(placesOf(await site.board(id))).toEqual(expect.arrayContaining(places));
  expect(room.seq).toBe(room.board.population());
}

async function survivesKill(args) {
  const first = await servedSite(args);
  const site = new Site(first.url);
  const { id } = await site.newRoom();
  const [player, watcher] = [await site.roomClient(id), await site.roomClient(id)];
  const places = await writeThrough(site, id, player, first.kill);
  site.url = (await servedSite(args)).url;
  await expectNothingLost(site, id, places, player, watcher);
}

test('kill -9 under writes, on SQLite', () => survivesKill(['--data', scratchFolder()]));

describeWith('redis-server')('on Redis', () => {
  async function twoServers() {
    const redis = await startRedis();
    const [one, two] = await Promise.all([1, 2].map(() => servedSite(['--redis', redis.url])));
    return { redis, one, two };
  }

  test('kill -9 under writes', async () => survivesKill(['--redis', (await startRedis()).url]));

  test('one of two servers dies, and its players move to the other', async () => {
    const { one, two } = await twoServers();
    const balancer = new Site(one.url);
    const { id } = await one.newRoom();
    const [moved, stayed] = [await balancer.roomClient(id), await two.roomClient(id)];
    await eventually(() => expect(stayed.roster.count).toBe(2));
    const places = await writeThrough(one, id, moved, one.kill);
    balancer.url = two.url;
    await expectNothingLost(two, id, places, moved, stayed);
  });

  test('Redis is killed under writes, and comes back', async () => {
    const { redis, one, two } = await twoServers();
    const { id } = await one.newRoom();
    const [player, watcher] = [await one.roomClient(id), await two.roomClient(id)];
    const places = await writeThrough(one, id, player, redis.kill);
    expect((await one.post(id, 'next')).status).toBe(503);
    expect((await fetch(`${one.url}healthz`)).status).toBe(503);
    await redis.start();
    await expectNothingLost(two, id, places, player, watcher);
  });

  test('Redis comes back from an older copy, and everyone follows it', async () => {
    const { redis, one, two } = await twoServers();
    const { id } = await one.newRoom();
    const watcher = await two.roomClient(id);
    const older = scratchFolder();
    cpSync(redis.folder, older, { recursive: true });
    await one.post(id, 'reverse', { x: 1, y: 1 });
    await eventually(() => expect(watcher.room.seq).toBe(1));

    // The second server sleeps through it all, and wakes to a log of the length that it knew.
    two.child.kill('SIGSTOP');
    await redis.kill();
    rmSync(redis.folder, { recursive: true });
    cpSync(older, redis.folder, { recursive: true });
    await redis.start();
    await eventually(async () => expect((await one.board(id)).cells).toEqual([]));
    await one.post(id, 'reverse', { x: 2, y: 2 });
    two.child.kill('SIGCONT');
    expect((await agreement(watcher, await one.roomClient(id))).board.differences()).toMatchObject([
      { x: 2, y: 2 },
    ]);
  });

  test('two servers show each other’s writes at once, and never tick twice', async () => {
    const { one, two } = await twoServers();
    const { id } = await one.newRoom({ speed: 10 });
    const visits = [await one.roomClient(id), await two.roomClient(id)];
    for (let x = 0; x < 10; x++) {
      await [one, two][x % 2].post(id, 'reverse', { x, y: 0 });
      expect((await [two, one][x % 2].board(id)).cells).toHaveLength(x + 1);
    }

    const started = Date.now();
    await one.post(id, 'start');
    await eventually(() => expect(visits[1].room.generation).toBeGreaterThan(10));
    const { generation } = (await two.post(id, 'stop')).body;
    // A slow machine only makes fewer.
    expect(generation).toBeLessThanOrEqual((Date.now() - started) / 100 + 1);
    await agreement(...visits);
  });
});
