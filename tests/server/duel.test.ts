import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { socketUrlOf } from '../../src/rooms/address.ts';
import { RoomClient } from '../../src/rooms/room-client.ts';
import { RedisStore } from '../../src/server/stores/redis-store.ts';
import { start } from '../cli/petri.ts';
import { afterMove, count } from '../duel/reference.ts';
import { examplesIn } from '../support/manual.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { eventually, HELLO } from './support/clients.ts';
import { startRedis } from './support/redis.ts';
import { hostedSite } from './support/sites.ts';

const PASS = { pass: true };

async function newDuel(site, seats = 2) {
  const { body: room } = await site.call('POST', '/rooms', { game: 'duel' });
  const tokens = [];
  while (tokens.length < seats) tokens.push((await site.post(room.id, 'seats')).body.token);
  const as = (seat, action, body, { via = site, ...headers } = {}) =>
    via.post(room.id, action, body, { authorization: `Bearer ${tokens[seat]}`, ...headers });
  const state = async (via = site) => (await via.call('GET', `/rooms/${room.id}`)).body;
  const finish = async () => {
    let now = await state();
    while (!now.result) now = (await as(now.turn, 'moves', PASS)).body;
    return now;
  };
  return { ...room, as, state, finish };
}

function gridOf({ cells }, colors) {
  const grid = Array.from({ length: 16 }, () => Array(12).fill('.'));
  for (const { x, y, color } of cells) grid[y][x] = String(colors.indexOf(color));
  return grid;
}

const squaresOf = (grid, mark) =>
  grid.flatMap((row, y) => row.flatMap((cell, x) => (cell === mark ? [[x, y]] : [])));

test('two take seats and move in turn, and the cells, the feed and the room show it', async () => {
  const site = await hostedSite();
  const duel = await newDuel(site);
  expect(duel).toMatchObject({ game: 'duel', turn: 0, score: [32, 32], result: null, seats: 0 });
  expect((await site.post(duel.id, 'seats')).status).toBe(409);
  const feed = await site.socket(duel.id, 'feed');
  await eventually(() => expect(feed.heard).toHaveLength(1));

  let grid = gridOf(await site.board(duel.id), duel.colors);
  const moves = [
    () => ({ kill: squaresOf(grid, '1')[0] }),
    () => ({ birth: squaresOf(grid, '.')[0], pay: squaresOf(grid, '1').slice(0, 2) }),
    () => PASS,
  ];
  for (const [at, choose] of moves.entries()) {
    const [seat, move] = [at % 2, choose()];
    expect((await duel.as(1 - seat, 'moves', move)).status).toBe(409);
    const { body } = await duel.as(seat, 'moves', move);
    grid = afterMove(grid, seat, move);
    expect(body).toMatchObject({ turn: 1 - seat, score: [count(grid, 0), count(grid, 1)] });
    expect([body.moves.at(-1), body.generation]).toEqual([move, at + 1]);
    expect(gridOf(await site.board(duel.id), duel.colors)).toEqual(grid);
  }
  await eventually(() => expect(feed.heard.at(-1).generation).toBe(3));
  const latest = new Map(feed.heard.flatMap(({ cells }) => cells).map((c) => [`${c.x},${c.y}`, c]));
  const cells = [...latest.values()].filter(({ color }) => color);
  expect(gridOf({ cells }, duel.colors)).toEqual(grid);
});

test('what is not a legal move is refused with its cause, and changes nothing', async () => {
  const site = await hostedSite();
  const duel = await newDuel(site);
  const before = await site.board(duel.id);
  const [[empty], [mine, other], [theirs]] = ['.', '0', '1'].map((mark) =>
    squaresOf(gridOf(before, duel.colors), mark),
  );
  for (const [move, status, message] of [
    [{ kill: empty }, 422, /no cell to kill/],
    [{ kill: [12, 0] }, 422, /12,0 is off the board/],
    [{ kill: [-1, 0] }, 422, /off the board/],
    [{ birth: theirs, pay: [mine, other] }, 422, /not empty/],
    [{ birth: empty, pay: [mine, mine] }, 422, /two different cells/],
    [{ birth: empty }, 422, /two different cells/],
    [{ birth: empty, pay: [mine, theirs] }, 422, /you have no cell/],
    [{ pass: true, generation: 2 }, 409, /at generation 0/],
    [{}, 400, /one of/],
    [{ kill: mine, pass: true }, 400, /one of/],
    [{ pass: false }, 400, /pass must be true/],
    [{ kill: [1.5, 2] }, 400, /integer/],
  ]) {
    const { body } = await duel.as(0, 'moves', move);
    expect(body).toMatchObject({ statusCode: status, message: expect.stringMatching(message) });
  }
  const owner = { authorization: `Bearer ${duel.token}` };
  const bodies = { reverse: { x: 0, y: 0 }, patterns: { name: 'glider' }, speed: { speed: 2 } };
  for (const action of ['start', 'stop', 'next', 'reset', 'lock', ...Object.keys(bodies)]) {
    expect((await site.post(duel.id, action, bodies[action], owner)).status, action).toBe(403);
  }
  expect((await site.post(duel.id, 'moves', PASS)).status).toBe(403);
  expect((await site.post(duel.id, 'moves', PASS, owner)).status).toBe(403);
  expect((await duel.as(0, 'rematch')).status).toBe(409);
  expect(await site.board(duel.id)).toEqual(before);

  expect((await site.post('main', 'seats')).status).toBe(409);
  expect((await site.call('POST', '/rooms', { game: 'duel', size: 9 })).status).toBe(400);
  expect((await site.call('POST', '/rooms', { game: 'go' })).body.message).toMatch(/be "duel"/);
  expect((await site.call('GET', '/rooms/main')).body).not.toHaveProperty('turn');
});

test('a request that is sent again takes one seat, or makes one move', async () => {
  const site = await hostedSite();
  const { id, state } = await newDuel(site, 0);
  const key = { 'idempotency-key': 'one' };
  const twice = async (...call) => {
    const [first, second] = [await site.post(id, ...call), await site.post(id, ...call)];
    expect(second.body).toEqual(first.body);
    return first.body;
  };
  const token = 'a-secret-of-my-very-own';
  const seats = [await twice('seats', {}, key), await twice('seats', { token })];
  expect(seats).toMatchObject([{ seat: 0 }, { seat: 1, token }]);
  for (const { token } of seats) {
    await twice('moves', PASS, { ...key, authorization: `Bearer ${token}` });
  }
  expect((await state()).generation).toBe(2);
});

test('a rematch begins when both ask, with the sides swapped, and outlives a restart', async () => {
  const data = scratchFolder();
  const site = await hostedSite({ data });
  const duel = await newDuel(site);
  const { score, result, turn } = await duel.finish();
  expect(turn).toBeNull();
  expect(result.winner).toBe(score[0] === score[1] ? null : Number(score[1] > score[0]));
  expect((await duel.as(0, 'moves', PASS)).body.message).toBe('the game is over');
  expect((await duel.as(0, 'rematch')).body.round).toBe(0);
  expect((await duel.as(0, 'rematch')).body).toMatchObject({ round: 0, rematch: [0] });
  await site.server.close();

  const via = await hostedSite({ data });
  const colors = duel.colors.toReversed();
  const { body } = await duel.as(1, 'rematch', {}, { via });
  expect(body).toMatchObject({ round: 1, turn: 1, generation: 0, result: null, colors });
  expect((await duel.as(1, 'moves', PASS, { via })).status).toBe(200);
});

test('either seat may give up, once, and that outlives a restart', async () => {
  const data = scratchFolder();
  const site = await hostedSite({ data });
  const lonely = await newDuel(site, 1);
  expect((await lonely.as(0, 'resign')).body.message).toBe('the other seat is still free');
  const duel = await newDuel(site);
  expect((await site.post(duel.id, 'resign')).status).toBe(403);

  const ended = { turn: null, result: { winner: 0, reason: 'resignation' } };
  expect((await duel.as(1, 'resign')).body).toMatchObject(ended);
  expect((await duel.as(1, 'resign')).body).toMatchObject(ended);
  expect((await duel.as(0, 'resign')).body.message).toBe('the game is over');
  expect((await duel.as(0, 'moves', PASS)).body.message).toBe('the game is over');
  await site.server.close();

  const via = await hostedSite({ data });
  expect(await duel.state(via)).toMatchObject(ended);
  await duel.as(0, 'rematch', {}, { via });
  expect((await duel.as(1, 'rematch', {}, { via })).body).toMatchObject({ round: 1, result: null });
  // The sides are swapped now.
  expect((await duel.as(1, 'resign', {}, { via })).body).toMatchObject(ended);
});

test('of requests that race on two servers, exactly one counts', async () => {
  const redis = await startRedis();
  const sites = [];
  while (sites.length < 2) {
    sites.push(await hostedSite({ store: await RedisStore.connect(redis.url) }));
  }
  /** Neither server appends until both have found their request in order. */
  const race = async (call) => {
    let waiting = [];
    for (const { store } of sites) {
      store.append = async (...given) => {
        delete store.append;
        await new Promise((go) => waiting.push(go) === 2 && waiting.forEach((each) => each()));
        return store.append(...given);
      };
    }
    const answers = await Promise.all(sites.map(call));
    waiting = [];
    return answers.map(({ status }) => status);
  };
  const duel = await newDuel(sites[0], 1);
  expect((await race((via) => via.post(duel.id, 'seats'))).sort()).toEqual([201, 409]);

  const grid = gridOf(await sites[0].board(duel.id), duel.colors);
  const moves = squaresOf(grid, '1').map((kill) => ({ kill }));
  const statuses = await race((via, at) => duel.as(0, 'moves', moves[at], { via }));
  expect(statuses.toSorted()).toEqual([200, 409]);
  for (const via of sites) {
    expect((await duel.state(via)).moves).toEqual([moves[statuses.indexOf(200)]]);
  }
});

test('a spectator follows in lockstep, and an app from before duels is told to update', async () => {
  const site = await hostedSite();
  const duel = await newDuel(site);
  const old = await site.socket(duel.id, 'play');
  old.say(HELLO);
  expect(await old.closed).toEqual({ code: 4426, reason: expect.stringMatching(/duel.*update/) });
  expect(old.heard).toEqual([]);

  let sockets = 0;
  const url = socketUrlOf({ site: site.url, id: duel.id });
  const spectator = new RoomClient(() => (sockets++, new WebSocket(url)));
  onTestFinished(() => spectator.leave());
  await spectator.joined();
  const { moves } = await duel.finish();
  await eventually(() => expect(spectator.room.duel.game.moves).toEqual(moves));
  expect(sockets).toBe(1);
});

test("the manual's bot has at most 20 lines, and plays itself to a result", async () => {
  const bot = examplesIn('server-api', 'js')[0].trimEnd();
  expect(bot.split('\n').length).toBeLessThanOrEqual(20);
  const site = await hostedSite();
  const duel = await newDuel(site, 0);
  const cwd = scratchFolder({ 'bot.mjs': bot });
  const run = () =>
    start(process.execPath, ['bot.mjs', `${site.url}api/rooms/${duel.id}`], { cwd });
  const bots = [run(), run()];
  const said = await Promise.all(bots.map((each) => each.prints(/I (won|lost|drew)/)));
  const words = said.map(([, word]) => word).sort();
  const { result } = await duel.state();
  expect(words).toEqual(result.winner === null ? ['drew', 'drew'] : ['lost', 'won']);
});

test('the OpenAPI document has the calls of a duel', async () => {
  const { paths } = (await (await hostedSite()).call('GET', '/openapi.json')).body;
  const fieldsOf = (path) =>
    Object.keys(
      paths[`/api/rooms${path}`].post.requestBody.content['application/json'].schema.properties,
    );
  expect(fieldsOf('')).toContain('game');
  expect(fieldsOf('/{room}/seats')).toEqual(['name', 'token']);
  expect(fieldsOf('/{room}/moves')).toEqual(['kill', 'birth', 'pay', 'pass', 'generation']);
});
