// Stores that still answer, or seem to, and yet take no writes.
import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BLANK_ROOM } from '../../src/rooms/room.ts';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { describeWith } from '../support/programs.ts';
import { dot, eventually } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { relayTo } from './support/relay.ts';
import { hostedSite } from './support/sites.ts';

async function health(site) {
  const response = await fetch(`${site.url}healthz`);
  return `${response.status} ${(await response.json()).status}`;
}

const healthBecomes = (site, expected) =>
  eventually(async () => expect(await health(site)).toMatch(expected));

function adminOf({ url }) {
  const admin = new Redis(url).on('error', () => {});
  onTestFinished(() => admin.disconnect());
  return admin;
}

test('SQLite without space says so, though a few bytes would fit, until it has space', async () => {
  const site = await hostedSite();
  const { file } = site.store;
  await healthBecomes(site, '200 ok');
  file.row(`PRAGMA max_page_count = ${file.row('PRAGMA page_count').page_count}`);
  const live = Array.from({ length: 4000 }, (_, at) => [(at * 7) % 512, at % 499, 1]);
  const room = { size: 512, running: false, live };
  expect(await site.call('POST', '/rooms', room)).toMatchObject({
    status: 503,
    body: { message: 'the disk of the store is full' },
  });
  await healthBecomes(site, '503 the disk of the store is full');

  file.row('PRAGMA max_page_count = 100000');
  await healthBecomes(site, '200 ok');
  await site.newRoom(room);
});

describeWith('redis-server')('Redis', () => {
  test('after a failover the server says why it is ill, and follows the address', async () => {
    const [first, second] = await Promise.all([startRedis(), startRedis()]);
    const [firstAdmin, secondAdmin] = [first, second].map(adminOf);
    await firstAdmin.config('SET', 'repl-diskless-sync-delay', 0);
    await secondAdmin.replicaof('127.0.0.1', new URL(first.url).port);
    const address = await relayTo(first);
    const site = await hostedSite({ store: await RedisStore.connect(address.url) });
    const { id } = await site.newRoom();
    const player = await site.roomClient(id);
    await site.post(id, 'reverse', { x: 1, y: 1 });
    await eventually(async () => expect(await firstAdmin.info()).toContain('state=online'));

    await firstAdmin.failover();
    await healthBecomes(site, /^503 .*read-only replica/);
    player.act(dot(2, 2));
    address.target = second;
    await healthBecomes(site, '200 ok');
    await eventually(async () => expect((await site.board(id)).cells).toHaveLength(2));
  });

  test('connections that fall silent are replaced, and a quiet subscriber is not', async () => {
    const silenceMs = 1500;
    const redis = await startRedis();
    const address = await relayTo(redis);
    const store = await RedisStore.connect(address.url, { silenceMs });
    onTestFinished(() => store.close());
    const wake = vi.fn();
    await store.create('a', BLANK_ROOM, '', 1);
    store.watch('a', wake);
    await sleep(2.5 * silenceMs);
    expect(address.connections()).toBe(2);

    address.silence();
    const admin = adminOf(redis);
    // Redis still counts the silent subscriber.
    await eventually(async () =>
      expect(await admin.pubsub('NUMSUB', 'petri:1:{a}:log')).toContain(2),
    );
    await eventually(() => store.ping());
    await store.append('a', dot(1, 1));
    await eventually(() => expect(wake).toHaveBeenCalled());
  });

  test('when it is full, rooms can be read, and expiry frees it', async () => {
    const redis = await startRedis();
    const admin = adminOf(redis);
    const store = await RedisStore.connect(redis.url);
    const site = await hostedSite({ store });
    const [awake, asleep] = [await site.newRoom(), await site.newRoom()];
    await site.roomClient(awake.id);
    await store.create('old', { ...BLANK_ROOM, name: 'x'.repeat(4e6) }, '', 10);
    await admin.zadd('petri:1:rooms', 0, 'old');
    await admin.config('SET', 'maxmemory', '4mb');

    await healthBecomes(site, '503 the store is out of memory');
    expect(await site.post(awake.id, 'reverse', { x: 1, y: 1 })).toMatchObject({
      status: 503,
      body: { message: 'the store is out of memory' },
    });
    expect((await site.call('GET', `/rooms/${asleep.id}`)).status).toBe(200);

    await site.server.rooms.sweep();
    expect(await store.read('old')).toBeUndefined();
    await healthBecomes(site, '200 ok');
    expect((await site.post(awake.id, 'reverse', { x: 1, y: 1 })).status).toBe(200);
  });

  test('when it cannot save, the server says so until it can', async () => {
    const redis = await startRedis();
    const admin = adminOf(redis);
    const site = await hostedSite({ store: await RedisStore.connect(redis.url) });
    // A folder stands where the dump should go.
    const dump = join(redis.folder, 'dump.rdb');
    mkdirSync(dump);
    await admin.bgsave();
    await healthBecomes(site, '503 the store cannot write to its disk');
    rmdirSync(dump);
    await admin.bgsave();
    await healthBecomes(site, '200 ok');
  });
});
