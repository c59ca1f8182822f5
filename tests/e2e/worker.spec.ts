import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { PALETTES } from '../../src/render/palette.ts';
import { expect, test } from './support/fixtures.ts';
import { PetriPage } from './support/petri-page.ts';

test('the board still answers while a room does not', async ({ page, server }) => {
  // Like a proxy that was never told about WebSockets.
  const proxy = createServer(({ url }, reply) =>
    get(new URL(url, server.url), (answer) => answer.pipe(reply.writeHead(200, answer.headers))),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const petri = await PetriPage.open(page, `http://127.0.0.1:${proxy.address().port}/`);
  const called = once(proxy, 'upgrade');
  await petri.press('Menu', 'Play together', 'Join the public room');
  const [, socket] = await called;
  try {
    await page.keyboard.press('Escape');
    await petri.press('Step');
    await petri.expectCount('Generation', 1);
  } finally {
    socket.destroy();
    proxy.close().closeAllConnections();
  }
});

test('deleting the world that waits at home does not end a visit to a room', async ({
  petri,
  server,
}) => {
  const outcome = await petri.inApp(async ({ board: { bridge, status } }, site) => {
    const { openId } = await bridge.call('listWorlds');
    const player = { name: 'Guest', colour: '#ff0000' };
    await bridge.call('joinRoom', { site, id: 'main' }, { player });
    await bridge.call('deleteWorld', openId);
    const stayed = status.value.storedOn === 'server';
    await bridge.call('leaveRoom');
    return { stayed, atHome: Number(status.value.population) };
  }, server.url);
  expect(outcome).toEqual({ stayed: true, atHome: 0 });
});

test('from afar a wall still shows, just outside the last cell', async ({ petri }) => {
  await petri.newWorld('Walls', 120);
  await petri.inApp((app) => app.board.apply({ type: 'toggle', at: { x: 59n, y: 0n } }));
  const colourOf = async (x) => petri.colourAt(await petri.middleOf(x, 0));
  await expect.poll(() => colourOf(59)).toEqual(PALETTES.light.alive);
  const [[onTheWall], [beyond]] = [await colourOf(60), await colourOf(62)];
  expect(beyond).toBe(PALETTES.light.bench[0]);
  expect(onTheWall).toBeLessThan(beyond - 30);
});
