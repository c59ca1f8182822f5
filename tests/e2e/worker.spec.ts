import { once } from 'node:events';
import { createServer, get } from 'node:http';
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
  const outcome = await petri.inApp(async ({ bridge, status }, site) => {
    const { openId } = await bridge.call('listWorlds');
    const player = { name: 'Guest', colour: '#ff0000' };
    await bridge.call('joinRoom', { site, id: 'main' }, { player });
    await bridge.call('deleteWorld', openId);
    const stayed = Boolean(status.value.shared);
    await bridge.call('leaveRoom');
    return { stayed, atHome: Number(status.value.population) };
  }, server.url);
  expect(outcome).toEqual({ stayed: true, atHome: 0 });
});
