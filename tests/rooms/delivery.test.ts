import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ownerLinkTo, parseRoomAddress, socketUrlOf, tokenIn } from '../../src/rooms/address.ts';
import { deliver } from '../../src/rooms/delivery.ts';
import { RESEND_WITHIN_MS } from '../../src/rooms/limits.ts';
import { RemoteWorld } from '../../src/rooms/remote-world.ts';
import { KEY_LIFETIME_MS } from '../../src/server/stores/store.ts';
import { agreement, dot, eventually, HELLO } from '../server/support/clients.ts';
import { hostedSite } from '../server/support/sites.ts';

const backlogOf = (...paints) => ({
  client: 'earlier',
  edits: paints.map((paint, at) => ({ counter: at + 1, paint })),
});

/** A room of 10×10, and a way to deliver a backlog to it. */
async function room(settings) {
  const site = await hostedSite();
  const { id, token } = await site.newRoom({ size: 10, ...settings });
  const send = async (backlog, to = id) => {
    const seen = { returned: [], remaining: backlog.edits };
    const dial = () => new WebSocket(socketUrlOf({ site: site.url, id: to }));
    const delivery = await deliver(dial, { player: HELLO.player }, backlog, {
      returned: (paint, reason) => seen.returned.push({ paint, reason }),
      remaining: ({ edits }) => (seen.remaining = edits),
    });
    return { ...delivery, ...seen };
  };
  const cells = async () => (await site.board(id)).cells.map(({ x, y }) => `${x},${y}`);
  return { site, id, token, send, cells };
}

test('edits that a client leaves behind land once, though two tabs send them at once', async () => {
  const { site, id, send, cells } = await room();
  const roomClient = await site.roomClient(id);
  roomClient.sockets.at(-1).terminate();
  await new Promise((resolve) =>
    roomClient.updates.subscribe(() => 'reason' in roomClient.connection && resolve()),
  );
  for (const action of [dot(1, 1), { type: 'reset' }, dot(2, 2)]) roomClient.act(action);
  roomClient.leave();

  const deliveries = await Promise.all([send(roomClient.backlog), send(roomClient.backlog)]);
  expect(deliveries).toMatchObject(Array(2).fill({ confirmed: 2, remaining: [], returned: [] }));
  expect([await cells(), (await site.roomClient(id)).room.seq]).toEqual([['1,1', '2,2'], 2]);
});

test('an edit that the server took but never confirmed does not land again', async () => {
  const { site, id, send, cells } = await room();
  const roomClient = await site.roomClient(id);
  roomClient.sockets.at(-1).pause();
  onTestFinished(() => roomClient.sockets.at(-1).terminate());
  roomClient.act(dot(1, 1));
  await eventually(async () => expect(await cells()).toEqual(['1,1']));
  await site.post(id, 'reset');
  expect(roomClient.backlog.edits).toMatchObject([{ sentAt: expect.any(Number) }]);

  expect(await send(roomClient.backlog)).toMatchObject({ confirmed: 1, remaining: [] });
  expect(await cells()).toEqual([]);
});

test('once the server may have forgotten an edit, it is given back, and later ones are sent', async () => {
  expect(RESEND_WITHIN_MS.edit).toBeLessThan(KEY_LIFETIME_MS);
  const { send, cells } = await room();
  const backlog = backlogOf(dot(1, 1), dot(2, 2));
  backlog.edits[0].sentAt = Date.now() - KEY_LIFETIME_MS;
  expect(await send(backlog)).toMatchObject({
    confirmed: 1,
    returned: [{ paint: dot(1, 1), reason: expect.stringContaining('never said') }],
  });
  expect(await cells()).toEqual(['2,2']);
});

test('a room that has shrunk and been locked takes what fits, and the rest is counted', async () => {
  const { send, cells } = await room({ size: 4, locked: true });
  const row = { type: 'paint', live: [[2, 0, 5]], dead: [] };
  expect(await send(backlogOf(row, dot(0, 9)))).toMatchObject({ confirmed: 2, offBoard: 4 });
  expect(await cells()).toEqual(['2,0', '3,0']);
});

test('what a locked room refuses is given back, be it a stored edit or a released draft', async () => {
  const live = Array.from({ length: 10 }, (_, y) => [0, y, 10]);
  const { site, id, send, cells } = await room({ locked: true, live });
  const erasure = { type: 'paint', live: [], dead: live };
  expect(await send(backlogOf(erasure))).toMatchObject({
    confirmed: 0,
    returned: [{ paint: erasure }],
  });

  const world = new RemoteWorld(await site.roomClient(id));
  world.apply({ type: 'draft', paint: erasure });
  world.apply({ type: 'release' });
  await agreement(world.roomClient);
  expect([world.editor.draft, (await cells()).length]).toEqual([erasure, 100]);
});

test('a room that is gone gives every edit back', async () => {
  const { send } = await room();
  expect(await send(backlogOf(dot(1, 1), dot(2, 2)), 'gone')).toMatchObject({
    gone: true,
    confirmed: 0,
    returned: [{ paint: dot(1, 1) }, { paint: dot(2, 2) }],
  });
});

test('while the server is away, a delivery fails, to be tried again', async () => {
  const { site, send } = await room();
  await site.server.close();
  await expect(send(backlogOf(dot(1, 1)))).rejects.toThrow('cannot be reached');
});

test('a draft that was kept comes back without what lies off the board', async () => {
  const { site, id, cells } = await room();
  const world = new RemoteWorld(await site.roomClient(id));
  world.apply({ type: 'draft', paint: { type: 'paint', live: [[8, 0, 5]], dead: [] } });
  expect([world.editor.draft.live, await cells()]).toEqual([[[8, 0, 2]], []]);
  world.apply({ type: 'release' });
  await agreement(world.roomClient);
  expect([world.editor.draft, await cells()]).toEqual([undefined, ['8,0', '9,0']]);
});

test('after a long silence, an open room drops my Clear and makes my edit a draft', async () => {
  const { site, id, cells } = await room({ live: [[5, 5, 1]] });
  const world = new RemoteWorld(await site.roomClient(id));
  const { roomClient } = world;
  const longAgo = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - KEY_LIFETIME_MS);
  // The client has yet to learn that its connection is dead.
  roomClient.sockets.at(-1).terminate();
  world.apply({ type: 'clear' });
  roomClient.act(dot(1, 1));
  longAgo.mockRestore();
  await agreement(roomClient);
  expect([world.editor.draft, await cells()]).toEqual([dot(1, 1), ['5,5']]);
});

test('an owner’s link has the token in its fragment alone', () => {
  const address = { site: 'https://example.org/life/', id: 'abc' };
  const link = ownerLinkTo(address, 'a+b &c#');
  expect(link.split('#')[0]).toBe('https://example.org/life/?room=abc');
  expect([parseRoomAddress(link), tokenIn(link)]).toEqual([address, 'a+b &c#']);
});
