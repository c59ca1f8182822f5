import { expect, test, vi } from 'vitest';
import { agreement, dot, eventually, HELLO } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

const HOUR = 3_600_000;
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));

test('a class of 40 behind one address plays freely, beside a script with 100 calls', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom();
  const pupils = await times(40, () => site.roomClient(id));
  pupils.forEach((pupil, x) => times(10, (y) => pupil.act(dot(x, y))));
  const replies = await times(100, (at) =>
    site.post(id, 'reverse', { x: at % 20, y: 20 + Math.floor(at / 20) }),
  );
  expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
  await eventually(() => expect(pupils[0].room.board.population()).toBe(500));
  await agreement(...pupils);
  await eventually(() => expect(pupils[0].roster.count).toBe(40));
});

test('a socket that floods is closed, and its neighbour plays on', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom();
  const neighbour = await site.roomClient(id);
  const { say, closed } = await site.socket(id, 'play');
  say(HELLO);
  await times(3000, (at) => say({ type: 'act', counter: at + 1, action: dot(0, 0) }));
  expect(await closed).toEqual({ code: 4429, reason: expect.stringContaining('on this socket') });
  neighbour.act(dot(5, 5));
  expect((await agreement(neighbour)).board.at(5, 5)).toBeTruthy();
});

test.each([
  ['requestsPerAddress', { max: 2, timeWindow: HOUR }, 'has made its 2 requests'],
  ['actionsPerAddress', { burst: 2.1, perSecond: 0 }, 'from this address'],
  ['actionsPerRoom', { burst: 2.1, perSecond: 0 }, 'in this room'],
])('past %s, a call gets a 429', async (limit, value, cause) => {
  const site = await hostedSite({ limits: { [limit]: value } });
  expect((await times(2, () => site.post('main', 'stop'))).map(({ status }) => status)).toEqual([
    200, 200,
  ]);
  const { status, body, headers } = await site.post('main', 'stop');
  expect([status, body.message]).toEqual([429, expect.stringContaining(cause)]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await fetch(`${site.url}healthz`)).status).toBe(200);
});

test.each([
  ['rooms', 2, 'limit of 2 rooms'],
  ['newRoomsPerAddress', { max: 1, timeWindow: HOUR }, 'has made its 1 requests'],
])('past %s, no room is made', async (limit, value, cause) => {
  const site = await hostedSite({ limits: { [limit]: value } });
  await site.newRoom();
  const { body } = await site.call('POST', '/rooms');
  expect(body).toMatchObject({ statusCode: 429, message: expect.stringContaining(cause) });
});

test.each(['sockets', 'socketsPerAddress'])(
  'past %s, one must leave for one to come',
  async (limit) => {
    const site = await hostedSite({ limits: { [limit]: 1 } });
    const first = await site.roomClient('main');
    expect(await (await site.socket('main', 'feed')).closed).toMatchObject({ code: 4429 });
    first.leave();
    await eventually(() => expect(site.server.websocketServer.clients.size).toBe(0));
    await site.roomClient('main');
  },
);

test('a room sleeps when nobody wants it, and that makes way for another', async () => {
  const site = await hostedSite({ limits: { awakeRooms: 1, awakeAfterRequestMs: 0 } });
  const [one, two] = [await site.newRoom({ running: true, speed: 15 }), await site.newRoom()];
  const roomClient = await site.roomClient(one.id);
  await eventually(() => expect(roomClient.room.generation).toBeGreaterThan(0));
  expect((await site.post(two.id, 'next')).body.message).toContain('1 rooms awake');
  roomClient.leave();
  await eventually(async () => expect((await site.post(two.id, 'next')).status).toBe(200));

  const tick = vi.spyOn(site.store, 'tick');
  await site
    .roomClient('main')
    .then(({ room }) => eventually(() => expect(room.seq).toBeGreaterThan(0)));
  expect(tick.mock.calls.map(([id]) => id)).not.toContain(one.id);
});

test.each([
  [undefined, 429],
  ['loopback', 200],
])('with trustProxy %s, a second forwarded address gets a %i', async (trustProxy, status) => {
  const limits = { requestsPerAddress: { max: 1, timeWindow: HOUR } };
  const site = await hostedSite({ trustProxy, limits });
  const from = (address) => site.post('main', 'stop', undefined, { 'x-forwarded-for': address });
  await from('192.0.2.1');
  expect((await from('192.0.2.2')).status).toBe(status);
});

test("another site's page can neither call nor open a socket", async () => {
  const site = await hostedSite();
  const from = async (origin) => (await site.post('main', 'stop', undefined, { origin })).status;
  expect(await from('https://elsewhere.test')).toBe(403);
  expect(await from('null')).toBe(403);
  expect(await from(new URL(site.url).origin)).toBe(200);
  await expect(site.socket('main', 'play', { origin: 'https://elsewhere.test' })).rejects.toThrow(
    '403',
  );
});
