import { readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { describeWith } from '../support/programs.ts';
import { dot, eventually, HELLO } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { hostedSite } from './support/sites.ts';

/** Every key that version 1 wrote for one room, the owner's token, and what that server answered. */
const { keys, token, answers } = JSON.parse(
  readFileSync(new URL('redis-version-1.json', import.meta.url), 'utf8'),
);
const { id } = answers.room;

async function siteOnFixture() {
  const { url } = await startRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const writers = {
    string: (key, text) => redis.set(key, text),
    hash: (key, fields) => redis.hset(key, fields),
    stream: (key, rows) => Promise.all(rows.map(([at, fields]) => redis.xadd(key, at, ...fields))),
    // The scores say when each room was last used, and a room that is long idle expires.
    zset: (key, list) =>
      redis.zadd(key, ...list.flatMap((room, at) => (at % 2 ? [] : [Date.now(), room]))),
  };
  for (const [key, { type, value }] of Object.entries(keys)) await writers[type](key, value);
  return hostedSite({ store: await RedisStore.connect(url) });
}

describeWith('redis-server')('the keys that version 1 wrote to Redis', () => {
  test('open with the room’s settings, cells, colours and owner', async () => {
    const site = await siteOnFixture();
    expect((await site.call('GET', `/rooms/${id}`)).body).toEqual(answers.room);
    expect(await site.board(id)).toEqual(answers.board);
    expect((await site.post(id, 'unlock')).status).toBe(403);
    const unlocked = await site.post(id, 'unlock', {}, { authorization: `Bearer ${token}` });
    expect(unlocked.body.seq).toBe(15);
  });

  test('keep an action that is sent again from being done twice', async () => {
    const site = await siteOnFixture();
    const cell = { x: 20, y: 3, color: '#00aa00' };
    const again = await site.post(id, 'reverse', cell, { 'idempotency-key': 'once' });
    expect(again.body).toEqual(answers.reversed);

    const { say, heard } = await site.socket(id, 'play');
    say(HELLO);
    say({ type: 'act', counter: 1, action: dot(0, 15) });
    await eventually(() => expect(heard).toContainEqual(answers.painted));
    expect(await site.board(id)).toEqual(answers.board);
  });
});
