import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { deliver } from '../../src/rooms/delivery.ts';
import { decode } from '../../src/rooms/wire.ts';
import { Room } from '../../src/rooms/room.ts';
import { SNAPSHOT_EVERY } from '../../src/server/rooms/replica.ts';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { SqliteStore } from '../../src/server/stores/sqlite-store.ts';
import { describeWith } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { agreement, dot, eventually, HELLO, RED } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { hostedSite } from './support/sites.ts';

const ANN = { player: { name: 'Ann', colour: '#aa0000' }, browserKey: 'ann' };
const BOB = { player: { name: 'Bob', colour: '#0000bb' }, browserKey: 'bob' };
const BLINKER = { live: [[1, 2, 3]], color: RED };
const row = (y, length) => ({ type: 'paint', live: [[0, y, length]], dead: [] });

async function ownedRoom(site, settings) {
  const { id, token } = await site.newRoom({ size: 12, ...settings });
  const headers = { authorization: `Bearer ${token}` };
  const order = (action, body, via = site) => via.post(id, action, body, headers);
  const read = async (path, via = site) =>
    (await via.call('GET', `/rooms/${id}${path}`, undefined, headers)).body;
  return { id, token, order, read };
}

function refusalsOf(client) {
  const refusals = [];
  client.updates.subscribe(({ refusal }) => refusal && refusals.push(refusal));
  return refusals;
}

async function sendAway(room, name) {
  const listed = async () => (await room.read('/players')).players.find((p) => p.name === name);
  const player = await listed();
  expect((await room.order('send-away', player)).status).toBe(200);
  return player;
}

test('a watch-only room refuses guests by REST and by socket, but not its owner', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  const ann = await site.roomClient(room.id, ANN);
  await room.order('watch-only', { watchOnly: true });

  for (const [action, body] of [
    ['reverse', { x: 0, y: 0 }],
    ['patterns', { name: 'block' }],
    ['reset'],
    ['start'],
    ['next'],
  ]) {
    const { body: answer } = await site.post(room.id, action, body);
    expect([answer.statusCode, answer.message]).toEqual([403, expect.stringMatching(/watch-only/)]);
  }
  const old = await site.socket(room.id, 'play');
  old.say(HELLO);
  old.say({ type: 'act', counter: 1, action: dot(0, 0) });
  await eventually(() =>
    expect(old.heard).toContainEqual({
      type: 'refused',
      counter: 1,
      reason: expect.stringMatching(/watch-only/),
    }),
  );
  await eventually(() => expect(ann.onlyWatches).toBe(true));
  expect(() => ann.act(dot(0, 0))).toThrow(/watch-only/);
  expect(await room.read('')).toMatchObject({ watchOnly: true, population: 3 });

  expect((await room.order('reverse', { x: 9, y: 9 })).status).toBe(200);
  await room.order('watch-only', { watchOnly: false });
  await eventually(() => expect(ann.onlyWatches).toBe(false));
  ann.act(dot(0, 0));
  expect((await agreement(ann)).board.population()).toBe(5);
  expect(ann.sockets).toHaveLength(1);
});

test("the owner's calls are refused to a guest, and are in the OpenAPI document", async () => {
  const site = await hostedSite();
  const { id } = await ownedRoom(site, { majority: true });
  const { paths } = (await site.call('GET', '/openapi.json')).body;
  for (const [method, path, body] of [
    ['POST', 'watch-only', { watchOnly: true }],
    ['POST', 'ration', { cells: 5 }],
    ['POST', 'send-away', { color: RED }],
    ['POST', 'readmit', { color: RED }],
    ['POST', 'checkpoints'],
    ['POST', 'restore', { checkpoint: 'cleared' }],
    ['POST', 'delete-checkpoint', { checkpoint: 'cleared' }],
    ['GET', 'players'],
    ['GET', 'checkpoints'],
  ]) {
    expect((await site.call(method, `/rooms/${id}/${path}`, body)).status, path).toBe(403);
    expect(paths[`/api/rooms/{room}/${path}`][method.toLowerCase()].security).toEqual([
      { owner: [] },
    ]);
  }
});

test('a player who is sent away stays away, and the rest of their address stays', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site);
  const [ann, bob] = [await site.roomClient(room.id, ANN), await site.roomClient(room.id, BOB)];
  const player = await sendAway(room, 'Ann');
  await eventually(() => expect(ann.connection).toMatchObject({ state: 'closed', gone: false }));

  const disguised = { ...ANN, player: { name: 'Not Ann', colour: '#123456' } };
  await expect(site.roomClient(room.id, disguised)).rejects.toThrow('sent you away');
  await expect(site.roomClient(room.id, { player: ANN.player })).rejects.toThrow('sent you away');
  const reverse = (color) => site.post(room.id, 'reverse', { x: 5, y: 5, color });
  expect([(await reverse('#AA0000')).status, (await reverse(RED)).status]).toEqual([403, 200]);
  bob.act(dot(0, 0));
  expect((await agreement(bob)).board.population()).toBe(2);
  expect([bob.sockets.length, bob.standing.sentAway]).toEqual([1, []]);

  expect((await room.read('/players')).sentAway).toEqual([player]);
  await room.order('readmit', player);
  await agreement(bob, await site.roomClient(room.id, ANN));
});

test('an older app, which has no key, is sent away by its colour', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site);
  const old = await site.socket(room.id, 'play');
  old.say(HELLO);
  await eventually(() => expect(old.heard[0]).toBeDefined());
  await sendAway(room, 'Red');
  expect((await old.closed).code).toBe(4403);
  await expect(site.roomClient(room.id)).rejects.toThrow('sent you away');
  await site.roomClient(room.id, { player: BOB.player });
});

test('the board goes back to a checkpoint, or to before it was last cleared', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  const ann = await site.roomClient(room.id, ANN);
  const feed = await site.socket(room.id, 'feed');
  await room.order('next');
  const upright = await site.board(room.id);
  const { checkpoint } = (await room.order('checkpoints', { name: 'Upright' })).body;
  await site.post(room.id, 'reverse', { x: 9, y: 9 });
  const withDot = await site.board(room.id);
  await site.post(room.id, 'reset');
  await site.post(room.id, 'reset');
  expect((await room.read('/checkpoints')).checkpoints).toEqual([
    { id: checkpoint, name: 'Upright', generation: 1, population: 3 },
    { id: 'cleared', name: 'Before the last Clear', generation: 1, population: 4 },
  ]);

  await room.order('restore', { checkpoint: 'cleared' });
  expect(await site.board(room.id)).toEqual(withDot);
  await room.order('start');
  await room.order('restore', { checkpoint });
  expect(await site.board(room.id)).toEqual(upright);
  await room.order('next');
  await eventually(() =>
    expect([ann.room.generation, ann.room.board.population()]).toEqual([2, 3]),
  );
  await eventually(() => expect(feed.heard.at(-1).generation).toBe(2));
  expect([ann.sockets.length, ann.standing.checkpoints]).toEqual([1, []]);
  expect((await room.order('restore', { checkpoint: 'nope' })).status).toBe(409);
});

test('a Put back can be undone, after a look at other checkpoints too', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  const flat = (await room.order('checkpoints')).body;
  await room.order('next');
  const upright = (await room.order('checkpoints')).body;
  await site.post(room.id, 'reverse', { x: 9, y: 9 });
  const work = await site.board(room.id);

  for (const { checkpoint } of [flat, upright, flat]) await room.order('restore', { checkpoint });
  expect((await room.read('/checkpoints')).checkpoints.slice(2)).toEqual([
    { id: 'replaced', name: 'Before the last Put back', generation: 1, population: 4 },
  ]);
  await site.post(room.id, 'reverse', { x: 7, y: 7 });
  const since = await site.board(room.id);
  await room.order('restore', { checkpoint: 'replaced' });
  expect(await site.board(room.id)).toEqual(work);
  await room.order('restore', { checkpoint: 'replaced' });
  expect(await site.board(room.id)).toEqual(since);
});

test('a guest who taps and clears again and again does not cost the room its work', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  const work = await site.board(room.id);
  await site.post(room.id, 'reset');
  for (const x of [0, 1, 2, 3]) {
    await site.post(room.id, 'reverse', { x, y: 9 });
    await site.post(room.id, 'reset');
  }
  const { checkpoints } = await room.read('/checkpoints');
  expect(checkpoints.map(({ name, population }) => [name, population])).toEqual([
    ['Before an earlier Clear', 3],
    ['Before an earlier Clear', 1],
    ['Before the last Clear', 1],
  ]);
  await room.order('restore', { checkpoint: checkpoints[0].id });
  expect(await site.board(room.id)).toEqual(work);
  // They take none of the owner's eight.
  for (let kept = 0; kept < 8; kept++) expect((await room.order('checkpoints')).status).toBe(200);
});

test('an older app hears only entries that its reducer knows, and stays in step', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  const old = await site.socket(room.id, 'play');
  old.say(HELLO);
  await eventually(() => expect(old.heard[1]?.type).toBe('snapshot'));
  await room.order('checkpoints');
  await room.order('watch-only', { watchOnly: true });
  await room.order('reverse', { x: 0, y: 0 });
  const { seq } = (await room.order('send-away', { color: '#123456' })).body;
  const batches = () => old.heard.filter(Array.isArray).map((each) => decode(JSON.stringify(each)));
  await eventually(() => expect(batches().at(-1)?.seq).toBe(seq));

  const entries = batches().flatMap((batch) => batch.entries);
  expect(entries.map(({ type }) => type)).toEqual(['paint', 'paint', 'reverse', 'paint']);
  expect(JSON.stringify(old.heard)).not.toMatch(/"by"|supervision/);
  const copy = new Room(old.heard[1].snapshot);
  for (const entry of entries) copy.apply(entry);
  expect(copy.checksum()).toBe(batches().at(-1).checksum);
});

test('checkpoints are bounded in number and in cells', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site);
  const answers = [];
  while (answers.length < 9) answers.push((await room.order('checkpoints')).body);
  expect(answers[8]).toMatchObject({ statusCode: 409, message: expect.stringMatching(/keeps 8/) });
  await room.order('delete-checkpoint', { checkpoint: answers[0].checkpoint });
  expect((await room.order('checkpoints')).status).toBe(200);

  const live = Array.from({ length: 200 }, (_, y) => [0, y, 400]);
  const crowded = await ownedRoom(site, { size: 400, live });
  expect((await crowded.order('checkpoints')).status).toBe(200);
  expect((await crowded.order('checkpoints')).body.message).toMatch(/150,000 cells.*160,000/);
});

test.each([
  ['watch-only', { watchOnly: true }, /watch-only/],
  ['restore', { checkpoint: 'cleared' }, /put back/],
])('an edit made offline before %s is given back, and changes nothing', async (call, body, why) => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  await room.order('reset');
  const ann = await site.roomClient(room.id, ANN);
  ann.leave();
  ann.act(dot(9, 9));
  await room.order(call, body);
  const before = await site.board(room.id);

  const reasons = [];
  const listeners = { returned: (_, reason) => reasons.push(reason), remaining() {} };
  const dial = () => new ann.sockets[0].constructor(ann.sockets[0].url);
  expect((await deliver(dial, ANN, ann.backlog, listeners)).confirmed).toBe(0);
  expect(reasons).toEqual([expect.stringMatching(why)]);
  expect(await site.board(room.id)).toEqual(before);
});

test('an edit made offline after the board was put back still lands', async () => {
  const site = await hostedSite();
  const room = await ownedRoom(site, BLINKER);
  await room.order('reset');
  await room.order('restore', { checkpoint: 'cleared' });
  const ann = await site.roomClient(room.id, ANN);
  ann.reintroduce(ANN);
  ann.act(dot(9, 9));
  expect((await agreement(ann)).board.population()).toBe(4);
});

test('a public room that loses its owner is open to everyone again', async () => {
  const data = scratchFolder();
  const owned = await hostedSite({ data, adminToken: 'admin' });
  const order = (action, body) =>
    owned.post('main', action, body, { authorization: 'Bearer admin' });
  expect((await order('watch-only', { watchOnly: true })).status).toBe(200);
  await order('send-away', { color: RED });
  await owned.server.close();
  const open = await hostedSite({ data });
  expect((await open.post('main', 'reverse', { x: 0, y: 0, color: RED })).status).toBe(200);
});

describe('majority colours', () => {
  test('a newborn takes the colour of most of its parents, and the room keeps score', async () => {
    const site = await hostedSite();
    const room = await ownedRoom(site, { majority: true, live: [[1, 2, 2]], color: RED });
    const bob = await site.roomClient(room.id, BOB);
    bob.act(dot(3, 2));
    await agreement(bob);
    expect((await room.read('')).scores).toEqual([
      { color: RED, cells: 2 },
      { color: '#0000bb', cells: 1 },
    ]);
    bob.act({ type: 'next' });
    await agreement(bob);
    expect([(await room.read('')).scores, bob.sockets.length]).toEqual([
      [{ color: RED, cells: 3 }],
      1,
    ]);

    const old = await site.socket(room.id, 'play');
    old.say(HELLO);
    expect(await old.closed).toEqual({ code: 4426, reason: expect.stringMatching(/update/) });
  });

  test('a ration counts each changed cell, outlasts a reload, and is renewed by Clear', async () => {
    const site = await hostedSite();
    const room = await ownedRoom(site, { majority: true, ration: 5 });
    const ann = await site.roomClient(room.id, ANN);
    expect(ann.standing.ration).toEqual({ cells: 5, left: 5 });
    ann.act(row(0, 3));
    ann.act(row(0, 4));
    await agreement(ann);
    expect(ann.standing.ration.left).toBe(1);

    const again = await site.roomClient(room.id, { ...ANN, player: BOB.player });
    const refusals = refusalsOf(again);
    again.act(row(5, 2));
    expect((await agreement(again)).board.population()).toBe(4);
    expect(refusals).toEqual(['that takes 2 cells, and you have 1 left']);
    expect((await site.roomClient(room.id, BOB)).standing.ration.left).toBe(5);

    await room.order('reset');
    await eventually(() => expect(ann.standing.ration.left).toBe(5));
    await room.order('ration', {});
    await eventually(() => expect(ann.standing.ration).toBeUndefined());
  });

  test('REST callers behind one address share a ration, whatever their colours', async () => {
    const site = await hostedSite();
    const room = await ownedRoom(site, { majority: true, ration: 6 });
    const glider = () => site.post(room.id, 'patterns', { name: 'glider' });
    expect((await glider()).body.left).toBe(1);
    expect((await glider()).body).toMatchObject({
      statusCode: 403,
      message: expect.stringMatching(/1 left/),
    });
    await room.order('ration', { cells: 5 });
    expect((await glider()).body.left).toBe(0);
  });

  test('a room that blends has no ration', async () => {
    const site = await hostedSite();
    expect((await site.call('POST', '/rooms', { ration: 5 })).status).toBe(400);
    expect((await (await ownedRoom(site)).order('ration', { cells: 5 })).status).toBe(409);
  });
});

/** @param stores gives a way to open one store again and again. */
function holdsOn(stores) {
  test.each([0, SNAPSHOT_EVERY])('all of it outlasts a restart %i entries later', async (later) => {
    const open = await stores();
    const first = await hostedSite({ store: await open() });
    const room = await ownedRoom(first, { majority: true, ration: 9, ...BLINKER });
    const before = await first.board(room.id);
    await room.order('reset');
    const [, bob] = [await first.roomClient(room.id, ANN), await first.roomClient(room.id, BOB)];
    bob.act(row(8, 4));
    await agreement(bob);
    await sendAway(room, 'Ann');
    await room.order('watch-only', { watchOnly: true });
    await Promise.all(Array.from({ length: later }, () => room.order('stop')));
    await first.server.close();

    const second = await hostedSite({ store: await open() });
    expect((await second.store.read(room.id)).snapshot.supervision.watchOnly).toBe(later > 0);
    await expect(second.roomClient(room.id, ANN)).rejects.toThrow('sent you away');
    const { standing } = await second.roomClient(room.id, BOB);
    expect(standing).toMatchObject({ watchOnly: true, ration: { left: 5 } });
    await room.order('restore', { checkpoint: 'cleared' }, second);
    expect(await second.board(room.id)).toEqual(before);
  });

  test('an edit that loses a race with the owner counts for nothing, and says so', async () => {
    const open = await stores();
    const site = await hostedSite({ store: await open() });
    const room = await ownedRoom(site);
    const ann = await site.roomClient(room.id, ANN);
    // Another server gets its entry in between this one's check and its write.
    const [other, append] = [await open(), site.store.append.bind(site.store)];
    onTestFinished(() => other.close());
    site.store.append = async (...write) => {
      await other.append(room.id, {
        type: 'watchOnly',
        watchOnly: true,
        by: { id: 'x', owner: true },
      });
      return append(...write);
    };
    const { body } = await site.post(room.id, 'reverse', { x: 1, y: 1 });
    expect(body).toMatchObject({ statusCode: 403, message: expect.stringMatching(/watch-only/) });
    await eventually(() => expect(ann.room.seq).toBe(2));
    expect([ann.room.board.population(), ann.sockets.length]).toEqual([0, 1]);
  });

  test('version 1 of the arrangements opens', async () => {
    const { snapshot, entries, owner, token, answers } = JSON.parse(
      readFileSync('tests/server/supervision-version-1.json', 'utf8'),
    );
    const store = await (await stores())();
    await store.create('class', snapshot, owner, 9);
    for (const entry of entries) await store.append('class', entry);
    const site = await hostedSite({ store });
    const headers = { authorization: `Bearer ${token}` };
    for (const [path, answer] of Object.entries(answers)) {
      expect((await site.call('GET', `/rooms/class${path}`, undefined, headers)).body).toEqual(
        answer,
      );
    }
    await expect(site.roomClient('class', ANN)).rejects.toThrow('sent you away');
    expect((await site.roomClient('class', BOB)).standing.ration).toEqual({ cells: 9, left: 5 });
  });

  test("duels count apart from an address's rooms, and an idle one gives way", async () => {
    const open = await stores();
    const limits = { roomsPerAddress: 1, duelsPerAddress: 1 };
    const site = await hostedSite({ store: await open(), limits });
    const duel = (via) => via.call('POST', '/rooms', { game: 'duel' });
    const [first, room] = [(await duel(site)).body, await site.newRoom()];
    expect((await duel(site)).body.message).toMatch(/limit of 1 duels/);

    const later = await hostedSite({
      store: await open(),
      limits: { ...limits, duelGivesWayMs: 0 },
    });
    expect((await duel(later)).status).toBe(201);
    const statusOf = async ({ id }) => (await later.call('GET', `/rooms/${id}`)).status;
    expect([await statusOf(first), await statusOf(room)]).toEqual([404, 200]);
  });
}

describe('on SQLite', () =>
  holdsOn(() => {
    const folder = scratchFolder();
    return () => new SqliteStore(folder);
  }));

describeWith('redis-server')('on Redis', () =>
  holdsOn(async () => {
    const { url } = await startRedis();
    return () => RedisStore.connect(url);
  }),
);
