// What one address does must leave the server to the others.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eventually } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

const [HOUR, DAY] = [3600, 86_400];
const [GREEDY, OTHER] = ['192.0.2.1', '192.0.2.2'].map((at) => ({ 'x-forwarded-for': at }));

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const statusesOf = (replies) => replies.map(({ status }) => status).sort();
const secondsOf = ({ headers }) => Number(headers.get('retry-after'));

async function siteWith(limits) {
  const site = await hostedSite({ trustProxy: 'loopback', limits });
  const create = (from, body = {}) => site.call('POST', '/rooms', body, from);
  const look = (from, id) => site.call('GET', `/rooms/${id}`, undefined, from);
  return Object.assign(site, { create, look });
}

test("when ticks are scarce, one address's ten rooms share what another's one room gets", async () => {
  const site = await siteWith({ work: { perSecond: 4, burst: 0.1 } });
  const start = async (from) => {
    const { id } = (await site.create(from, { size: 128, speed: 15 })).body;
    await site.look(from, id);
    return id;
  };
  const [greedy, modest] = [await times(10, () => start(GREEDY)), await start(OTHER)];
  const ticks = async (id) => (await site.store.read(id)).entries.length;
  const greedyTicks = async () => (await Promise.all(greedy.map(ticks))).reduce((a, b) => a + b);
  // Counted in ticks and not in seconds, and with room for a machine that is too slow to ask in time.
  const before = await greedyTicks();
  await eventually(async () => expect(await ticks(modest)).toBeGreaterThanOrEqual(15));
  expect((await greedyTicks()) - before).toBeLessThan(15 * 5);
});

test('an address keeps only its share of rooms awake, even when it asks for all at once', async () => {
  const site = await siteWith({ awakeRoomsPerAddress: 2 });
  const ids = await times(5, async () => (await site.create(GREEDY)).body.id);
  const replies = await Promise.all(ids.map((id) => site.look(GREEDY, id)));
  expect(statusesOf(replies)).toEqual([200, 200, 429, 429, 429]);

  const at = replies.findIndex(({ status }) => status === 429);
  expect(replies[at].body.message).toBe('this address has its limit of 2 rooms awake');
  expect(secondsOf(replies[at])).toBeGreaterThan(1);
  expect(statusesOf([await site.look(OTHER, ids[at]), await site.look(GREEDY, 'main')])).toEqual([
    200, 200,
  ]);
});

test('an address stores only its share of rooms', async () => {
  const site = await siteWith({ roomsPerAddress: 2 });
  const replies = await times(3, () => site.create(GREEDY));
  expect(statusesOf(replies)).toEqual([201, 201, 429]);
  const refused = replies.find(({ status }) => status === 429);
  expect(refused.body.message).toContain('this address has its limit of 2 rooms');
  expect(Math.round(secondsOf(refused) / DAY)).toBe(30);
  expect((await site.create(OTHER)).status).toBe(201);
});

test('only a request that makes a room uses the quota for new rooms', async () => {
  const site = await siteWith({
    rooms: 3,
    newRoomsPerAddress: { max: 2, timeWindow: HOUR * 1000 },
  });
  const keyed = { ...GREEDY, 'idempotency-key': 'one' };
  const { id, token } = (await site.create(OTHER)).body;
  const statuses = [];
  for (const [from, body] of [
    [GREEDY, '{'],
    [GREEDY, { size: 513 }],
    [GREEDY, { rule: 'B0/S' }],
    [keyed],
    [keyed],
    [GREEDY],
  ]) {
    statuses.push((await site.create(from, body)).status);
  }
  expect(statuses).toEqual([400, 400, 422, 201, 201, 429]);

  const headers = { authorization: `Bearer ${token}` };
  await fetch(`${site.url}api/rooms/${id}`, { method: 'DELETE', headers });
  expect((await site.create(GREEDY)).status).toBe(201);
  expect(Math.round(secondsOf(await site.create(GREEDY)) / HOUR)).toBe(1);
  expect((await site.create(keyed)).status).toBe(201);
});

test('large requests that make no room are charged as actions', async () => {
  const site = await siteWith({ actionsPerAddress: { burst: 10, perSecond: 0.01 } });
  expect((await site.create(GREEDY, 'x'.repeat(1e6))).status).toBe(400);
  expect(statusesOf([await site.create(GREEDY), await site.create(OTHER)])).toEqual([201, 429]);
});

test.each([
  ['actionsPerAddress', { actionsPerAddress: { burst: 1, perSecond: 0.01 } }, 100],
  ['actionsPerRoom', { actionsPerRoom: { burst: 1, perSecond: 0.01 } }, 100],
])('past %s, Retry-After is the time to earn the action', async (_, limits, seconds) => {
  const site = await siteWith(limits);
  await site.post('main', 'stop');
  const wait = secondsOf(await site.post('main', 'stop'));
  expect(wait).toBeGreaterThan(seconds / 2);
  expect(wait).toBeLessThanOrEqual(seconds);
});

test('a room can be woken once Retry-After has passed', async () => {
  const site = await siteWith({ awakeRooms: 1, awakeAfterRequestMs: 2000 });
  const [one, two] = await times(2, () => site.newRoom());
  const roomClient = await site.roomClient(one.id);
  const refused = await site.look(OTHER, two.id);
  roomClient.leave();
  await eventually(() => expect(site.server.websocketServer.clients.size).toBe(0));
  await sleep(secondsOf(refused) * 1000);
  expect([refused.status, (await site.look(OTHER, two.id)).status]).toEqual([429, 200]);
});
