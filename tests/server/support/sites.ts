import { onTestFinished } from 'vitest';
import { createServer } from '../../../src/server/server.ts';
import { SqliteStore } from '../../../src/server/stores/sqlite-store.ts';
import { PETRI, start } from '../../cli/petri.ts';
import { scratchFolder } from '../../support/scratch-folder.ts';
import { Site } from './clients.ts';

/** A server in this process, by default on a database of its own. */
export async function hostedSite(options = {}) {
  const store = options.store ?? new SqliteStore(options.data ?? scratchFolder());
  const server = await createServer({ webRoot: scratchFolder(), ...options, store });
  onTestFinished(() => server.close());
  const address = await server.listen({ host: '127.0.0.1', port: 0 });
  return Object.assign(new Site(`${address}/`), { server, store });
}

/** The built `petri serve`, in a process and a folder of its own. */
export async function servedSite(args = [], options = {}) {
  const command = [PETRI, 'serve', '--port', '0', ...args];
  const served = start(process.execPath, command, { cwd: scratchFolder(), env: {}, ...options });
  const [, url] = await served.prints(/(https?:\/\/127\.0\.0\.1:\d+\/)\n/);
  const kill = (signal = 'SIGKILL') => (served.child.kill(signal), served.ended);
  return Object.assign(new Site(url), served, { kill });
}
