import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TICK } from '../../src/rooms/log-entries.ts';
import { BLANK_ROOM } from '../../src/rooms/room.ts';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { DATABASE_FILE, SqliteStore } from '../../src/server/stores/sqlite-store.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { eventually } from './support/clients.ts';
import { startRedis } from './support/redis.ts';

const HOUR = 3_600_000;
const speed = (value) => ({ type: 'speed', speed: value });

/** Two stores on the same data, as two servers have, with a room `a`. */
async function twoOf(open) {
  const stores = [await open(), await open()];
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  await stores[0].create('a', BLANK_ROOM, 'owner', 10);
  return stores;
}

function keepsTheContract(twoStores) {
  test('appends from two servers get gapless numbers, and are read in that order', async () => {
    const stores = await twoStores();
    const entries = Array.from({ length: 20 }, (_, at) => speed(at));
    const numbers = await Promise.all(
      entries.map((entry, at) => stores[at % 2].append('a', entry)),
    );
    const reading = await stores[1].read('a');
    expect(reading).toMatchObject({ owner: 'owner', snapshot: BLANK_ROOM });
    expect(numbers.map((seq) => reading.entries[seq - 1])).toEqual(entries);
    expect(await stores[1].read('a', { epoch: reading.epoch, seq: 18 })).toEqual({
      epoch: reading.epoch,
      owner: 'owner',
      entries: reading.entries.slice(18),
    });
  });

  test('a repeated counter is dropped', async () => {
    const [one, two] = await twoStores();
    const append = (store, key, counter) => store.append('a', TICK, { key, counter });
    expect([await append(one, 'x', 1), await append(two, 'x', 1)]).toEqual([1, 1]);
    expect([await append(two, 'x', 2), await append(one, 'x', 1)]).toEqual([2, 2]);
    expect(await append(one, 'y', 1)).toBe(3);
  });

  test('many who ask for a tick get one between them', async () => {
    const stores = await twoStores();
    const waits = await Promise.all([0, 1, 0, 1].map((at) => stores[at].tick('a', HOUR)));
    expect((await stores[0].read('a')).entries).toEqual([TICK]);
    for (const wait of waits) expect(wait).toBeGreaterThan(HOUR / 2);
  });

  test('the log is trimmed to the snapshot before the last', async () => {
    const [store] = await twoStores();
    const { epoch } = await store.read('a');
    for (let at = 1; at <= 5; at++) await store.append('a', speed(at));
    for (const seq of [2, 4, 3]) await store.compact('a', { ...BLANK_ROOM, seq }, epoch);
    await store.compact('a', { ...BLANK_ROOM, seq: 5 }, 'another epoch');

    expect((await store.read('a', { epoch, seq: 2 })).entries).toEqual([3, 4, 5].map(speed));
    // Too far behind, ahead of the store, and from another time.
    for (const since of [
      { epoch, seq: 1 },
      { epoch, seq: 6 },
      { epoch: 'other', seq: 5 },
    ]) {
      expect(await store.read('a', since)).toMatchObject({
        snapshot: { seq: 4 },
        entries: [speed(5)],
      });
    }
  });

  test('rooms are limited, are never overwritten, and expire', async () => {
    const [store] = await twoStores();
    const create = (id) => store.create(id, BLANK_ROOM, 'another', 2);
    expect([await create('b'), await create('c'), await create('a')]).toEqual([true, false, true]);
    await store.sweep(HOUR, 'a');
    expect(await store.append('b', TICK)).toBe(1);
    await store.sweep(-HOUR, 'a');
    expect([await store.read('b'), await store.append('b', TICK)]).toEqual([undefined, undefined]);
    expect((await store.read('a')).owner).toBe('owner');
    expect(await create('b')).toBe(true);
    expect((await store.read('b')).entries).toEqual([]);
  });

  test('a room that is touched does not expire', async () => {
    const [store] = await twoStores();
    await store.create('b', BLANK_ROOM, '', 10);
    vi.setSystemTime(Date.now() + 2 * HOUR);
    onTestFinished(() => vi.useRealTimers());
    await store.touch('b');
    await store.sweep(HOUR, 'main');
    expect([await store.read('a'), await store.read('b')].map(Boolean)).toEqual([false, true]);
  });

  test("a maker's rooms are limited and counted, and deleting one makes way", async () => {
    const [one, two] = await twoStores();
    const create = (id, key) => one.create(id, BLANK_ROOM, '', 10, { key, mostRooms: 1 });
    const madeAt = Date.now() + HOUR;
    vi.setSystemTime(madeAt);
    onTestFinished(() => vi.useRealTimers());
    expect([await create('b', 'x'), await create('c', 'x')]).toEqual([true, false]);
    expect([await create('b', 'x'), await create('d', 'y')]).toEqual([true, true]);
    expect(await two.countRooms('a', 'x')).toEqual({ rooms: 1, idleSince: madeAt });
    expect(await two.countRooms('a')).toEqual({ rooms: 2, idleSince: madeAt });
    await two.delete('b');
    expect([await one.read('b'), await create('c', 'x')]).toEqual([undefined, true]);
  });

  test('removals on two servers count against one quota, until its period is over', async () => {
    const [one, two] = await twoStores();
    const count = (store, cells) => store.countRemovals('a', cells, { most: 5, periodMs: HOUR });
    expect([await count(one, 3), await count(two, 3), await count(two, 2)]).toEqual([
      true,
      false,
      true,
    ]);

    await one.create('b', BLANK_ROOM, '', 10);
    const briefly = () => one.countRemovals('b', 5, { most: 5, periodMs: 20 });
    expect(await briefly()).toBe(true);
    await sleep(50);
    expect(await briefly()).toBe(true);
  });

  test('what was appended or remembered can be asked after', async () => {
    const [one, two] = await twoStores();
    await one.append('a', TICK, { key: 'x', counter: 2 });
    await one.remember('k', 'one');
    const ask = (key, counter) => two.appended('a', { key, counter });
    expect([await ask('x', 2), await ask('x', 3), await ask('y', 1)]).toEqual([
      1,
      undefined,
      undefined,
    ]);
    expect([await two.recall('k'), await two.recall('l')]).toEqual(['one', undefined]);
  });

  test('the first value for a key is remembered', async () => {
    const [one, two] = await twoStores();
    expect([await one.remember('k', 'one'), await two.remember('k', 'two')]).toEqual([
      'one',
      'one',
    ]);
  });
}

describe('SQLite', () => {
  keepsTheContract(() => {
    const folder = scratchFolder();
    return twoOf(() => new SqliteStore(folder));
  });

  test('a database of version 2 opens, with its makers and its removals', async () => {
    const folder = scratchFolder();
    copyFileSync('tests/server/rooms-version-2.db', join(folder, DATABASE_FILE));
    const store = new SqliteStore(folder);
    onTestFinished(() => store.close());
    expect((await store.read('made')).snapshot).toEqual((await store.read('fixture')).snapshot);
    expect((await store.countRooms('main', 'maker')).rooms).toBe(1);
    expect(await store.countRemovals('made', 1, { most: 2, periodMs: HOUR })).toBe(false);
  });

  test('a database from a newer Petri is refused', () => {
    const folder = scratchFolder();
    copyFileSync('tests/server/rooms-version-1.db', join(folder, DATABASE_FILE));
    new Database(join(folder, DATABASE_FILE)).exec('PRAGMA user_version = 99');
    expect(() => new SqliteStore(folder)).toThrow('version 99, which needs a newer Petri');
  });
});

describeWith('redis-server')('Redis', () => {
  const on = ({ url }) => twoOf(() => RedisStore.connect(url));

  keepsTheContract(async () => on(await startRedis()));

  test('an append wakes the other server', async () => {
    const [one, two] = await on(await startRedis());
    const wake = vi.fn();
    two.watch('a', wake);
    await eventually(async () => {
      await one.append('a', TICK);
      expect(wake).toHaveBeenCalled();
    });
  });

  test('keys carry a version and a hash tag, and forgotten scripts are loaded again', async () => {
    const redis = await startRedis();
    const [store] = await on(redis);
    const direct = new Redis(redis.url);
    onTestFinished(() => direct.disconnect());
    await store.append('a', TICK);
    await direct.script('FLUSH');
    expect(await store.append('a', TICK)).toBe(2);
    expect((await direct.keys('*')).sort()).toEqual([
      'petri:1:rooms',
      'petri:1:{a}:log',
      'petri:1:{a}:room',
    ]);
  });
});
