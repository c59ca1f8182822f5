import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { addressesOf } from '../../../server/addresses.ts';
import {
  createServer,
  createServerWithoutRooms,
  type SiteOptions,
} from '../../../server/server.ts';
import type { Store } from '../../../server/stores/store.ts';
import { findWebRoot } from '../../../server/web-app.ts';
import { systemMessageOf, EXIT, CliError } from '../../io/cli-error.ts';
import { listenOnPort } from './listen.ts';
import { MissingBinary, openStore } from './open-store.ts';
import type { ServeOptions } from './options.ts';
import { printMainRoom } from './print-room.ts';
import { printQrCode } from './qr-code.ts';
import { readTls } from './read-tls.ts';

const NO_STORE = 'this server has no store for rooms, as libsql’s binary is missing there';

export async function serve(options: ServeOptions): Promise<void> {
  const tls = await readTls(options);
  const webRoot = findWebRoot();
  if (!webRoot) throw new CliError(EXIT.unavailable, 'the app is not built: run "npm run build"');

  const server = await buildServer({ ...options, webRoot, tls });
  await listenOnPort(server, options);
  await alignMainRoom(server);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());

  const bound = server.server.address() as AddressInfo;
  const { local, network } = addressesOf(tls ? 'https' : 'http', bound);
  console.log(`Petri is at ${local}`);
  for (const url of network) console.log(`On your network: ${url}`);
  if (options.qr) printQrCode(network[0]);
  if (options.show) await printMainRoom(server.rooms, process.stdout);
}

/** Only a server that has its port may crop or unlock the public room: another may be serving it. */
async function alignMainRoom(server: FastifyInstance): Promise<void> {
  if (!server.hasDecorator('rooms')) return;
  await server.rooms.alignMain().catch(async (error) => {
    await server.close();
    throw new CliError(EXIT.unavailable, `cannot start: ${systemMessageOf(error)}`);
  });
}

async function buildServer(options: ServeOptions & SiteOptions): Promise<FastifyInstance> {
  let store: Store;
  try {
    store = await openStore(options);
  } catch (error) {
    if (!(error instanceof MissingBinary) || options.show) throw error;
    console.error(`petri: ${error.message}`);
    return createServerWithoutRooms(options, NO_STORE);
  }
  return createServer({ ...options, store, alignLater: true }).catch(async (error) => {
    await store.close();
    throw new CliError(EXIT.unavailable, `cannot start: ${systemMessageOf(error)}`);
  });
}
