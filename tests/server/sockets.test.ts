import { expect, test } from 'vitest';
import { inkOf } from '../../src/engines/colour/ink.ts';
import { encode } from '../../src/rooms/wire.ts';
import { SNAPSHOT_EVERY } from '../../src/server/rooms/replica.ts';
import { agreement, dot, eventually, HELLO, RED } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

const BLUE = { name: '<b>Blue\x1b[2J', colour: '#0000ff' };
const act = (action, counter = 1) => ({ type: 'act', counter, action });

async function siteWithRoom(settings, options) {
  const site = await hostedSite(options);
  return { site, ...(await site.newRoom(settings)) };
}

test("players see each other, each other's cells, and the blend", async () => {
  const { site, id } = await siteWithRoom();
  const [red, blue] = [await site.roomClient(id), await site.roomClient(id, { player: BLUE })];
  red.act({ type: 'paint', live: [[1, 1, 2]], dead: [] });
  blue.act(dot(3, 1));
  await agreement(red, blue);
  blue.act({ type: 'next' });
  expect((await agreement(red, blue)).board.at(2, 0)).toBe(inkOf('#aa0055'));

  const players = [HELLO.player, { ...BLUE, name: '<b>Blue\ufffd[2J' }];
  await eventually(() => expect(red.roster).toEqual({ count: 2, players }));
  blue.leave();
  await eventually(() => expect(red.roster.count).toBe(1));
});

test('a tick is under 32 bytes on the wire, even a year on at full speed', () => {
  const batch = {
    type: 'batch',
    seq: 15 * 86_400 * 365,
    checksum: 2 ** 32 - 1,
    entries: [{ type: 'tick' }],
  };
  const frameHeader = 2;
  expect(frameHeader + encode(batch).length).toBeLessThan(32);
});

test('the feed sends a snapshot, and then only what changed', async () => {
  const { site, id } = await siteWithRoom({ size: 5, live: [[1, 2, 3]], color: RED });
  const { heard } = await site.socket(id, 'feed');
  await eventually(() => expect(heard).toHaveLength(1));
  expect(heard[0]).toEqual({ type: 'snapshot', version: 1, ...(await site.board(id)) });
  await site.post(id, 'next');
  await eventually(() => expect(heard).toHaveLength(2));
  expect(heard[1]).toEqual({
    type: 'changes',
    generation: 1,
    running: false,
    cells: [
      { x: 2, y: 1, color: RED },
      { x: 1, y: 2, color: null },
      { x: 3, y: 2, color: null },
      { x: 2, y: 3, color: RED },
    ],
  });
});

test('bad messages close their own socket with the reason, and no other', async () => {
  const { site, id } = await siteWithRoom();
  const bystander = await site.roomClient(id);
  const cases = [
    [id, ['{'], 4400, 'not JSON'],
    [id, ['null'], 4400, 'must be object'],
    [id, [{ type: 'dance' }], 4400, 'no known type'],
    [id, [act(dot(0, 0))], 4400, 'hello comes first'],
    [id, [{ ...HELLO, version: 0 }], 4426, 'update Petri'],
    [id, [{ ...HELLO, player: { name: 'Red', colour: 'red' } }], 4400, '#rrggbb'],
    [id, [HELLO, act(dot(40, 0)), act(dot(0, 0), 2)], 4422, '40,0 is off the board'],
    [id, [HELLO, act({ type: 'tick' })], 4400, 'no known type'],
    [id, [HELLO, ' '.repeat(70_000)], 1009, ''],
    [encodeURIComponent('é'.repeat(16)), [HELLO], 4404, 'there is no room'],
  ];
  for (const [room, messages, code, cause] of cases) {
    const { say, closed } = await site.socket(room, 'play');
    messages.forEach(say);
    expect(await closed).toEqual({ code, reason: expect.stringContaining(cause) });
  }
  bystander.act(dot(1, 1));
  expect((await agreement(bystander)).seq).toBe(1);
});

test('a locked control is refused without closing the socket', async () => {
  const { site, id, token } = await siteWithRoom({ locked: true });
  const [guest, owner] = [await site.roomClient(id), await site.roomClient(id, { token })];
  const refusals = [];
  guest.updates.subscribe(({ refusal }) => refusal && refusals.push(refusal));
  guest.act({ type: 'next' });
  owner.act({ type: 'next' });
  expect((await agreement(guest, owner)).generation).toBe(1);
  expect([guest.owner, owner.owner, refusals]).toEqual([
    false,
    true,
    [expect.stringContaining('locked')],
  ]);
});

test('an action whose answer was lost is sent again, and lands once', async () => {
  const { site, id } = await siteWithRoom();
  const [flaky, steady] = [await site.roomClient(id), await site.roomClient(id)];
  const socket = flaky.sockets.at(-1);
  socket.removeAllListeners('message');
  flaky.act({ type: 'next' });
  await eventually(() => expect(steady.room.generation).toBe(1));
  socket.terminate();
  flaky.act({ type: 'next' });
  expect((await agreement(flaky, steady)).generation).toBe(2);
});

test('an edit that waited while the board shrank loses only what no longer fits', async () => {
  const { site, id } = await siteWithRoom();
  const player = await site.roomClient(id);
  const { replica } = await site.server.rooms.open(id);
  player.leave();
  player.act({ type: 'paint', live: [[3, 1, 30]], dead: [[0, 20, 1]] });
  await replica.append({ type: 'resize', width: 5, height: 5 });
  player.reintroduce(player.identity);
  expect((await agreement(player)).board.population()).toBe(2);
});

test('a client that has fallen out of step starts again from a snapshot', async () => {
  const { site, id } = await siteWithRoom();
  const [astray, steady] = [await site.roomClient(id), await site.roomClient(id)];
  astray.room.board.fill([9, 9, 1], inkOf(RED));
  steady.act(dot(0, 0));
  expect((await agreement(astray, steady)).board.population()).toBe(1);
});

test('a client that stops reading is dropped, and catches up when it is back', async () => {
  const plenty = { perSecond: 1e6, burst: 1e6 };
  const limits = { actionsPerSocket: plenty, actionsPerAddress: plenty, actionsPerRoom: plenty };
  const { site, id } = await siteWithRoom({}, { limits });
  const [slow, quick] = [await site.roomClient(id), await site.roomClient(id)];
  const { broadcaster } = (await site.server.rooms.open(id)).lockstep;
  slow.sockets.at(-1).pause();
  const spans = Array(2000).fill([10, 10, 10]);
  // The system's own buffers fill first.
  for (let round = 0; round < 200 && broadcaster.size === 2; round++) {
    for (let count = 0; count < 10; count++) quick.act({ type: 'paint', live: spans, dead: spans });
    await agreement(quick);
  }
  expect(broadcaster.size).toBe(1);
  slow.sockets.at(-1).resume();
  expect((await agreement(slow, quick)).board.population()).toBe(10);
});

test('the log stays short, and a latecomer agrees with those who were there', async () => {
  const { site, id } = await siteWithRoom({
    live: [
      [1, 0, 1],
      [2, 1, 1],
      [0, 2, 3],
    ],
    wrap: true,
  });
  const early = await site.roomClient(id);
  const { replica } = await site.server.rooms.open(id);
  for (let round = 0; round < SNAPSHOT_EVERY / 2; round++) {
    await Promise.all(Array.from({ length: 7 }, () => replica.append({ type: 'next' })));
  }
  const { snapshot, entries } = await site.store.read(id);
  expect(entries.length).toBeLessThan(SNAPSHOT_EVERY);
  expect((await agreement(early, await site.roomClient(id))).seq).toBe(
    snapshot.seq + entries.length,
  );
});
