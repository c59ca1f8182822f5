import { expect, test, vi } from 'vitest';
import { digestOf } from '../../src/server/secrets.ts';
import { StoreError } from '../../src/server/stores/store.ts';
import { RED } from './support/clients.ts';
import { hostedSite } from './support/sites.ts';

const KEY = { 'idempotency-key': 'one' };
const bearer = (token) => ({ authorization: `Bearer ${token}` });

test('a repeat gets the first answer, after the room has moved on and been locked', async () => {
  const site = await hostedSite();
  const { id, token } = await site.newRoom();
  const first = await site.post(id, 'next', undefined, KEY);
  await site.post(id, 'next');
  await site.post(id, 'lock', undefined, bearer(token));
  expect((await site.post(id, 'next', undefined, KEY)).body).toEqual(first.body);
  expect((await site.board(id)).generation).toBe(2);
});

test('a change whose answer was never kept is not called refused after a lock', async () => {
  const site = await hostedSite();
  const { id, token } = await site.newRoom();
  const append = site.store.append.bind(site.store);
  vi.spyOn(site.store, 'append').mockImplementationOnce(async (...call) => {
    await append(...call);
    throw new StoreError('the reply was lost');
  });
  expect((await site.post(id, 'next', undefined, KEY)).status).toBe(503);
  await site.post(id, 'lock', undefined, bearer(token));
  expect((await site.post(id, 'next', undefined, KEY)).body).toMatchObject({
    seq: 1,
    generation: 1,
  });
});

test('the order of the fields does not matter, but their values do', async () => {
  const site = await hostedSite();
  const made = await site.call(
    'POST',
    '/rooms',
    { size: 9, running: false, live: [[0, 0, 1]] },
    KEY,
  );
  const create = (live) => site.call('POST', '/rooms', { live, running: false, size: 9 }, KEY);
  expect((await create([[0, 0, 1]])).body).toEqual(made.body);
  expect((await create([[0, 0, 2]])).status).toBe(422);

  const reverse = (body) => site.post(made.body.id, 'reverse', body, KEY);
  const first = await reverse({ x: 1, y: 2 });
  expect((await reverse({ y: 2, x: 1 })).body).toEqual(first.body);
  expect((await reverse({ y: 1, x: 2 })).status).toBe(422);
});

test('a refused request does not use up its key', async () => {
  const site = await hostedSite();
  const { id, token } = await site.newRoom({ locked: true });
  expect((await site.post(id, 'next', undefined, KEY)).status).toBe(403);
  expect((await site.post(id, 'next', undefined, { ...KEY, ...bearer(token) })).status).toBe(200);
});

test('a repeat neither brings back a deleted room nor fails to delete it', async () => {
  const site = await hostedSite();
  const create = async () => (await site.call('POST', '/rooms', {}, KEY)).body;
  const room = await create();
  const headers = { ...KEY, ...bearer(room.token) };
  const remove = async () =>
    (await fetch(`${site.url}api/rooms/${room.id}`, { method: 'DELETE', headers })).status;
  expect([await remove(), await remove(), await create()]).toEqual([204, 204, room]);
  expect((await site.call('GET', `/rooms/${room.id}`)).status).toBe(404);
});

test('a key that a server of version 1 kept still holds', async () => {
  const site = await hostedSite();
  const { id } = await site.newRoom();
  const [key, body] = [digestOf(`${id} one`), { y: 2, x: 1 }];
  const entry = { type: 'reverse', ...body, colour: RED };
  const asked = digestOf(JSON.stringify(['/api/rooms/:room/reverse', body]));
  await site.store.remember(
    key,
    JSON.stringify({ asked, choices: { entry, ...body, color: RED } }),
  );
  await site.store.append(id, entry, { key, counter: 1 });
  expect((await site.post(id, 'reverse', body, KEY)).body).toMatchObject({ seq: 1, color: RED });
  expect((await site.board(id)).cells).toHaveLength(1);
});
