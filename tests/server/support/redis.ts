import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { start } from '../../cli/petri.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A real Redis on loopback, as durable as the manual says to make it. */
export async function startRedis(whenDone = onTestFinished) {
  const folder = scratchFolder({}, whenDone);
  const port = await freePort();
  let running;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    folder,
    async start() {
      const settings = `--bind 127.0.0.1 --port ${port} --appendonly yes --appendfsync always`;
      running = start('redis-server', settings.split(' '), { cwd: folder, whenDone });
      await running.prints(/Ready to accept connections/);
    },
    async kill() {
      running.child.kill('SIGKILL');
      await running.ended;
    },
  };
  // Another test may have taken the port in the meantime.
  return redis.start().then(
    () => redis,
    (error) =>
      /already in use/.test(error.message) ? startRedis(whenDone) : Promise.reject(error),
  );
}
