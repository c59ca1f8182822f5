import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** An address on loopback that stands for a Redis, as a provider's does. `target` can be changed. */
export async function relayTo(target) {
  const pairs = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(relay.target.url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('error', () => to.destroy()).pipe(to);
    }
    pairs.push([near, far]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  const relay = {
    url: `redis://127.0.0.1:${server.address().port}`,
    target,
    connections: () => pairs.length,
    /** The open connections stay open, and carry nothing more. New ones work. */
    silence: () => pairs.flat().forEach((socket) => socket.unpipe()),
  };
  return relay;
}
