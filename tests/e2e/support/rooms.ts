import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { test as base, expect } from './fixtures.ts';
import { PetriPage } from './petri-page.ts';

export const test = base.extend({
  /** Leads to the server. While it is cut only the app's files load, as they would from its cache. */
  async network({ server }, use) {
    const { hostname: host, port } = new URL(server.url);
    const sockets = new Set();
    const network = { up: true, heard: [] };
    const proxy = createServer((incoming, outgoing) => {
      const { url: path, method, headers } = incoming;
      network.heard.push(`${path} ${headers.referer}`);
      if (!network.up && path.startsWith('/api')) return outgoing.destroy();
      const onward = request({ host, port, path, method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      );
      incoming.pipe(onward.on('error', () => outgoing.destroy()));
    });
    proxy.on('upgrade', ({ url, headers }, socket) => {
      network.heard.push(url);
      if (!network.up) return socket.destroy();
      const onward = connect(port, host);
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
      for (const end of [socket, onward]) sockets.add(end.on('error', () => {}));
      socket.pipe(onward).pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    network.url = `http://127.0.0.1:${proxy.address().port}/`;
    network.cut = () => {
      network.up = false;
      for (const socket of sockets) socket.destroy();
    };
    network.mend = () => (network.up = true);
    await use(network);
    network.cut();
    proxy.close().closeAllConnections();
  },

  /** Makes a stopped room of 12×12. Its `cells` count from the middle, as the app's do. */
  async newRoom({ server, network }, use) {
    await use(async (settings) => {
      const api = `${server.url}api/rooms`;
      const body = JSON.stringify({ name: 'Pond', size: 12, running: false, ...settings });
      const { id, token } = await (await fetch(api, { method: 'POST', body })).json();
      const call = (method, path = '', body) =>
        fetch(`${api}/${id}${path}`, {
          method,
          body: JSON.stringify(body),
          headers: { authorization: `Bearer ${token}` },
        });
      const cells = async () =>
        (await (await call('GET', '/cells')).json()).cells.map(({ x, y }) => `${x - 6},${y - 6}`);
      return { id, token, link: `${network.url}?room=${id}`, call, cells };
    });
  },
});

export async function arrive(page, link) {
  const petri = await PetriPage.open(page, link);
  await expectInRoom(petri);
  return petri;
}

export async function expectInRoom(petri) {
  await expect(petri.button(/\d+ here/)).toBeVisible();
  await expect.poll(async () => (await petri.view()).scale).toBeGreaterThan(20);
}

export async function cutOff(network, petri) {
  network.cut();
  await expect(petri.button(/Offline/)).toBeVisible();
}

export async function tapCell(petri, x, y) {
  await petri.hand.tap(await petri.middleOf(x, y));
  await expect.poll(() => petri.cells()).toContain(`${x},${y}`);
}
