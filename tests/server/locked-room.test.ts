import { expect, test } from 'vitest';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { agreement, dot, eventually, HELLO, RED } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { hostedSite } from './support/sites.ts';

const GREEN = '#00ff00';
const REFUSAL = expect.stringContaining('guests may erase or cover only a little');

const rows = (x, y, width, height) => Array.from({ length: height }, (_, at) => [x, y + at, width]);
const erase = (dead) => ({ type: 'paint', live: [], dead });
const draw = (live) => ({ type: 'paint', live, dead: [] });

const WHOLE_BOARD = rows(0, 0, 40, 40);
/** The owner's 40 cells: four lines of ten, with gaps between. */
const LINES = [2, 4, 6, 8].map((y) => [5, y, 10]);
const CELLS = LINES.flatMap(([x, y]) => Array.from({ length: 10 }, (_, at) => ({ x: x + at, y })));

async function lockedRoom(site) {
  const { id, token } = await site.newRoom({ locked: true, live: LINES, color: GREEN });
  const ownersCells = async (on = site) =>
    (await on.board(id)).cells.filter(({ color }) => color === GREEN).length;
  return { site, id, token, ownersCells };
}

/** `does` gives the refusals that the actions met. */
async function guestOf(site, id, colour = RED) {
  const roomClient = await site.roomClient(id, { player: { ...HELLO.player, colour } });
  const refusals = [];
  roomClient.updates.subscribe(({ refusal }) => refusal && refusals.push(refusal));
  const does = async (...actions) => {
    actions.forEach((action) => roomClient.act(action));
    await agreement(roomClient);
    return refusals.splice(0);
  };
  return Object.assign(roomClient, { does });
}

test.each([
  ['erasing it all', erase(WHOLE_BOARD), RED],
  ['painting over every cell', draw(LINES), RED],
  ['filling the board', draw(WHOLE_BOARD), RED],
  ["filling it in the owner's colour", draw(WHOLE_BOARD), GREEN],
  ['moving it all', { ...draw(rows(5, 20, 10, 4)), dead: LINES }, RED],
])('%s is refused, and the guest plays on with the true board', async (_, action, colour) => {
  const { site, id, ownersCells } = await lockedRoom(await hostedSite());
  const guest = await guestOf(site, id, colour);
  expect(await guest.does(action)).toEqual([REFUSAL]);
  expect([await ownersCells(), guest.room.board.population()]).toEqual([40, 40]);
  expect(await guest.does(dot(30, 30), erase([[5, 2, 3]]))).toEqual([]);
  expect([guest.room.board.population(), guest.sockets.length]).toEqual([38, 1]);
});

test('a cell at a time, over many sockets and REST at once, takes a quarter at most', async () => {
  const { site, id, ownersCells } = await lockedRoom(await hostedSite());
  const guests = await Promise.all([RED, '#0000ff', GREEN].map((each) => guestOf(site, id, each)));
  await Promise.all(
    CELLS.map(({ x, y }, at) =>
      guests[at % 4] ? guests[at % 4].does(erase([[x, y, 1]])) : site.post(id, 'reverse', { x, y }),
    ),
  );
  expect(await ownersCells()).toBeGreaterThanOrEqual(30);
  expect(await ownersCells()).toBeLessThan(40);
});

test('drawing a great deal does not buy a larger share', async () => {
  const { site, id } = await lockedRoom(await hostedSite());
  const [one, two] = [await guestOf(site, id), await guestOf(site, id, '#0000ff')];
  expect(await one.does(draw(rows(0, 20, 40, 20)))).toEqual([]);
  expect(await two.does(erase(LINES))).toEqual([REFUSAL]);
  expect(await two.does(erase(rows(0, 20, 40, 20)))).toEqual([REFUSAL]);
});

test('with the quota spent, guests still draw, cross lines and rub out their own', async () => {
  const { site, id, ownersCells } = await lockedRoom(await hostedSite());
  const guest = await guestOf(site, id);
  expect(await guest.does(erase([LINES[0]]), erase([[5, 4, 1]]))).toEqual([REFUSAL]);
  expect((await site.post(id, 'reverse', { x: 5, y: 4 })).body).toMatchObject({
    statusCode: 403,
    message: REFUSAL,
  });

  const blob = rows(20, 20, 10, 10);
  expect(await guest.does(draw(rows(9, 0, 1, 12)), ...blob.map((row) => draw([row])))).toEqual([]);
  expect([await ownersCells(), guest.room.board.population()]).toEqual([30, 30 + 9 + 100]);
  expect(await guest.does(erase(blob))).toEqual([]);
  expect(guest.room.board.population()).toBe(30 + 9);
});

test('a cell that a guest drew is not theirs once it has died', async () => {
  const { site, id, token } = await lockedRoom(await hostedSite());
  const [guest, owner] = [
    await guestOf(site, id),
    await site.roomClient(id, { player: HELLO.player, token }),
  ];
  const line = [[0, 30, 40]];
  await guest.does(draw(line));
  owner.act({ type: 'reset' });
  owner.act(draw(line));
  await agreement(owner, guest);
  expect(await guest.does(erase(line))).toEqual([REFUSAL]);
});

test('the owner erases everything, and so does a guest once the room is unlocked', async () => {
  const { site, id, token, ownersCells } = await lockedRoom(await hostedSite());
  const owner = await site.roomClient(id, { player: HELLO.player, token });
  owner.act(erase(LINES.slice(0, 2)));
  owner.act({ type: 'unlock' });
  expect((await agreement(owner)).board.population()).toBe(20);
  expect(await (await guestOf(site, id)).does(erase(WHOLE_BOARD))).toEqual([]);
  expect(await ownersCells()).toBe(0);
});

test('a restart does not renew the quota', async () => {
  const data = scratchFolder();
  const { site, id } = await lockedRoom(await hostedSite({ data }));
  await (await guestOf(site, id)).does(erase([LINES[0]]));
  await site.server.close();
  expect((await (await hostedSite({ data })).post(id, 'reverse', CELLS[39])).status).toBe(403);
});

test('an action that landed before a lock is not called refused when it is sent again', async () => {
  const site = await hostedSite();
  const { id, token } = await site.newRoom();
  const guest = await guestOf(site, id);
  const socket = guest.sockets.at(-1);
  socket.removeAllListeners('message');
  guest.act({ type: 'next' });
  await eventually(async () => expect((await site.board(id)).generation).toBe(1));
  await site.post(id, 'lock', undefined, { authorization: `Bearer ${token}` });
  socket.terminate();
  expect([await guest.does(), guest.room.generation]).toEqual([[], 1]);
});

describeWith('redis-server')('on Redis', () => {
  test('a second server does not double the quota', async () => {
    const { url } = await startRedis();
    const host = async () => hostedSite({ store: await RedisStore.connect(url) });
    const [{ site, id, ownersCells }, other] = [await lockedRoom(await host()), await host()];
    expect(await (await guestOf(site, id)).does(erase([LINES[0]]))).toEqual([]);
    expect((await other.post(id, 'reverse', CELLS[39])).status).toBe(403);
    expect(await ownersCells(other)).toBe(30);
  });
});
