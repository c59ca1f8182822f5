import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { describeWith } from '../support/programs.ts';
import { eventually } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { hostedSite } from './support/sites.ts';

const GONE = 'this room has been deleted';

async function remove(site, id, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return (await fetch(`${site.url}api/rooms/${id}`, { method: 'DELETE', headers })).status;
}

/** The owner deletes a room on one site while others are in it on another. */
async function tellsEveryone(owners, players) {
  const { id, token } = await owners.newRoom({ running: true });
  const [player, feed] = [await players.roomClient(id), await players.socket(id, 'feed')];
  await eventually(() => expect(feed.heard).not.toEqual([]));
  expect(await remove(owners, id, token)).toBe(204);
  expect(await feed.closed).toEqual({ code: 4404, reason: GONE });
  await eventually(() =>
    expect(player.connection).toMatchObject({ state: 'closed', reason: GONE }),
  );
  expect((await players.call('GET', `/rooms/${id}`)).status).toBe(404);
  expect(await remove(players, id, token)).toBe(404);
  return id;
}

test('the owner deletes a room, and those in it are told', async () => {
  const site = await hostedSite();
  await tellsEveryone(site, site);
});

test('nobody else deletes a room, and nobody deletes main', async () => {
  const site = await hostedSite({ adminToken: 'secret' });
  const [{ id }, another] = [await site.newRoom(), await site.newRoom()];
  for (const token of [undefined, 'secret', another.token]) {
    expect(await remove(site, id, token)).toBe(403);
  }
  expect(await remove(site, 'main', 'secret')).toBe(403);
  expect((await site.call('GET', `/rooms/${id}`)).status).toBe(200);
});

test('a room that cannot be woken can be deleted, and that makes way for another', async () => {
  const site = await hostedSite({ limits: { awakeRooms: 0, rooms: 2 } });
  const { id, token } = await site.newRoom();
  expect(await remove(site, id, token)).toBe(204);
  await site.newRoom();
});

describeWith('redis-server')('on Redis', () => {
  test('players on another server are told, and the board is not kept', async () => {
    const { url } = await startRedis();
    const site = async () => hostedSite({ store: await RedisStore.connect(url) });
    const id = await tellsEveryone(await site(), await site());
    const direct = new Redis(url);
    onTestFinished(() => direct.disconnect());
    expect(await direct.exists(`petri:1:{${id}}:room`, `petri:1:{${id}}:log`)).toBe(0);
    expect(await direct.zrange('petri:1:rooms', 0, -1)).toEqual(['main']);
  });
});
