import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findEntry } from '../../src/library/library.ts';
import { DATABASE_FILE } from '../../src/server/stores/sqlite-store.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { eventually, RED } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

const bearer = (token) => ({ authorization: `Bearer ${token}` });

test('main is 128×128 with dead edges, and ticks by itself', async () => {
  const site = await hostedSite();
  const { body } = await site.call('GET', '/rooms/main');
  expect(body).toMatchObject({ width: 128, height: 128, wrap: false, speed: 1, running: true });
  await eventually(async () => expect((await site.board('main')).generation).toBeGreaterThan(0));
});

test('cells are reversed, stepped, read and reset', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom({ width: 4, height: 3 });
  for (const [x, color] of [
    [0, '#FF0000'],
    [1, '#00ff00'],
    [2, '#0000ff'],
    [3, RED],
    [3, RED],
  ]) {
    await site.post(id, 'reverse', { x, y: 1, color });
  }
  expect((await site.post(id, 'next')).body).toEqual({ seq: 6, generation: 1, running: false });
  expect(await site.board(id)).toEqual({
    generation: 1,
    running: false,
    width: 4,
    height: 3,
    cells: [
      { x: 1, y: 0, color: '#555555' },
      { x: 1, y: 1, color: '#00ff00' },
      { x: 1, y: 2, color: '#555555' },
    ],
  });
  const text = await fetch(`${site.url}api/rooms/${id}/cells`, {
    headers: { accept: 'text/plain' },
  });
  expect(await text.text()).toBe('.o..\n.o..\n.o..\n');

  expect((await site.post(id, 'start')).body.running).toBe(true);
  await site.post(id, 'reset');
  expect(await site.board(id)).toMatchObject({ generation: 0, running: false, cells: [] });
});

test.each([
  ['block', 4],
  ['blinker', 3],
  ['glider', 5],
  ['lwss', 9],
  ['pulsar', 48],
  ['gosper-glider-gun', 36],
  [findEntry('r-pentomino').name, 5],
])('%s is placed whole, in the colour given', async (name, population) => {
  const site = await hostedSite();
  const { id } = await site.newRoom({ width: 36, height: 13 });
  await site.post(id, 'patterns', { name, color: RED });
  const { cells } = await site.board(id);
  expect(cells.map(({ color }) => color)).toEqual(Array(population).fill(RED));
});

test('a room in LifeHistory runs Life, without marks', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom({ rule: 'LifeHistory' });
  expect((await site.call('GET', `/rooms/${id}`)).body.rule).toBe('B3/S23');
});

test('bad requests are refused with their cause, and change nothing', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom({ size: 20 });
  const refusals = [
    [`/${id}/reverse`, '{"x":', 400, 'not JSON'],
    [`/${id}/reverse`, { x: 20, y: 0 }, 422, '20,0 is off the board'],
    [`/${id}/reverse`, { x: 0, y: -1 }, 422, '0,-1 is off the board'],
    [`/${id}/reverse`, { x: '1', y: 0 }, 400, 'x must be integer'],
    [`/${id}/reverse`, { x: 1, y: 0, color: 'red' }, 400, '#rrggbb'],
    [`/${id}/reverse`, { x: 1, y: 0, colour: RED }, 400, 'no field "colour"'],
    [`/${id}/reverse`, { x: 1, y: 0, color: ' '.repeat(70_000) }, 413, 'too large'],
    [`/${id}/patterns`, { name: 'gosper-glider-gun' }, 422, '36×9 does not fit'],
    [`/${id}/patterns`, { name: 'unicorn' }, 422, 'no pattern "unicorn"'],
    [`/${id}/speed`, { speed: 16 }, 400, '<= 15'],
    ['/nowhere/start', undefined, 404, 'no room "nowhere"'],
    ['', { size: 513 }, 400, '<= 512'],
    ['', { rule: 'B03/S23' }, 422, 'B0'],
    ['', { rule: '/2/3' }, 422, 'more states'],
    ['', { rule: 'B39/S23' }, 422, 'not a rule'],
    ['', { size: 5, live: [[3, 0, 3]] }, 422, '5,0 is off the board'],
  ];
  for (const [path, body, statusCode, cause] of refusals) {
    const reply = await site.call('POST', `/rooms${path}`, body);
    expect(reply.body).toMatchObject({ statusCode, message: expect.stringContaining(cause) });
    expect(reply.status).toBe(statusCode);
  }
  expect((await site.post(id, 'stop')).body.seq).toBe(1);
});

test('a request that is repeated under an Idempotency-Key is done once', async () => {
  const site = await hostedSite();
  const key = { 'idempotency-key': 'one' };
  const create = () => site.call('POST', '/rooms', { running: false }, key);
  const [{ body: room }, again] = await Promise.all([create(), create()]);
  expect(again.body).toEqual(room);

  const place = () => site.post(room.id, 'patterns', { name: 'block' }, key);
  const [first, second] = await Promise.all([place(), place()]);
  expect(second.body).toEqual(first.body);
  const { x, y, color } = first.body;
  const { cells } = await site.board(room.id);
  expect([cells.length, cells[0]]).toEqual([4, { x, y, color }]);
  expect((await site.post(room.id, 'reset', undefined, key)).status).toBe(422);
});

test('a lock keeps the controls for the owner, and anyone may still draw', async () => {
  const site = await hostedSite();
  const { id, token } = await site.newRoom();
  const status = async (...call) => (await site.post(id, ...call)).status;
  expect(await status('lock')).toBe(403);
  expect(await status('lock', undefined, bearer(token))).toBe(200);
  for (const control of ['start', 'stop', 'next', 'reset', 'unlock']) {
    expect(await status(control, undefined, bearer('guess'))).toBe(403);
  }
  expect(await status('reverse', { x: 0, y: 0 })).toBe(200);
  expect(await status('unlock', undefined, bearer(token))).toBe(200);
  expect(await status('next')).toBe(200);
});

test("main follows each start's admin token and size, and keeps its cells", async () => {
  const data = scratchFolder();
  const locked = await hostedSite({ data, adminToken: 'secret' });
  expect((await locked.post('main', 'stop')).status).toBe(403);
  expect((await locked.post('main', 'stop', undefined, bearer('secret'))).status).toBe(200);
  await locked.post('main', 'reverse', { x: 2, y: 3, color: RED });
  await locked.server.close();

  const open = await hostedSite({ data, size: { width: 20, height: 10 } });
  expect((await open.post('main', 'stop')).status).toBe(200);
  expect(await open.board('main')).toMatchObject({
    width: 20,
    height: 10,
    cells: [{ x: 2, y: 3 }],
  });
});

test('a database of version 1 opens', async () => {
  const data = scratchFolder();
  copyFileSync('tests/server/rooms-version-1.db', join(data, DATABASE_FILE));
  const site = await hostedSite({ data, limits: { expiryMs: Date.now() } });
  expect(await site.board('fixture')).toEqual({
    generation: 131,
    running: false,
    width: 5,
    height: 5,
    cells: [
      { x: 2, y: 1, color: '#00fd00' },
      { x: 2, y: 2, color: '#00ff00' },
      { x: 2, y: 3, color: '#00fd00' },
    ],
  });
  expect((await site.post('fixture', 'unlock', undefined, bearer('token'))).status).toBe(200);
});

test('the OpenAPI document has every call', async () => {
  const { body } = await (await hostedSite()).call('GET', '/openapi.json');
  const calls = ['cells', 'start', 'stop', 'next', 'reset', 'reverse', 'patterns'];
  expect(Object.keys(body.paths)).toEqual(
    expect.arrayContaining(['/api/rooms', ...calls.map((call) => `/api/rooms/{room}/${call}`)]),
  );
});
