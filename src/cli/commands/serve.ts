import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { createSecureContext } from 'node:tls';
import type { FastifyInstance } from 'fastify';
import { addressesOf } from '../../server/addresses.ts';
import { createServer, type ServerOptions } from '../../server/server.ts';
import { showMainRoom } from '../../server/show.ts';
import { findWebRoot } from '../../server/web-app.ts';
import { causeOf, EXIT, Failure } from '../failure.ts';
import { tell } from '../messages.ts';
import { openStore, type StoreOptions } from '../open-store.ts';
import { qrCode } from '../qr-code.ts';
import type { Size } from '../values.ts';

export interface ServeOptions extends StoreOptions {
  readonly port?: number;
  readonly host: string;
  readonly size?: Size;
  readonly show?: boolean;
  readonly adminToken?: string;
  readonly trustProxy?: string;
  readonly logLevel: string;
  readonly cert?: string;
  readonly key?: string;
  readonly qr?: boolean;
}

/** A browser keeps its saved worlds by port, so the ports are tried in a fixed order. */
const DEFAULT_PORTS = Array.from({ length: 10 }, (_, index) => 8080 + index);

export async function serve(options: ServeOptions): Promise<void> {
  const tls = await readTls(options);
  const webRoot = findWebRoot();
  if (!webRoot) throw new Failure(EXIT.unavailable, 'the app is not built: run "npm run build"');

  const store = await openStore(options);
  const server = await createServer({ ...options, webRoot, tls, store }).catch(async (error) => {
    await store.close();
    throw new Failure(EXIT.unavailable, `cannot start: ${causeOf(error)}`);
  });
  await listen(server, options.host, options.port === undefined ? DEFAULT_PORTS : [options.port]);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());

  const bound = server.server.address() as AddressInfo;
  const { local, network } = addressesOf(tls ? 'https' : 'http', bound);
  console.log(`Petri is at ${local}`);
  for (const url of network) console.log(`On your network: ${url}`);
  if (options.qr) showToPhone(network[0]);
  if (options.show) await showMainRoom(server.rooms, process.stdout);
}

function showToPhone(url: string | undefined): void {
  if (!url) return tell('no QR code: a phone needs --host 0.0.0.0, and a network to reach this on');
  console.log(
    `\n${qrCode(url, process.stdout.isTTY)}\n\nScan it on the same network to open ${url}`,
  );
  if (url.startsWith('http:')) {
    console.log('It plays over HTTP; to install it, a phone needs HTTPS (--cert and --key).');
  }
}

async function listen(server: FastifyInstance, host: string, ports: number[]): Promise<void> {
  for (const port of ports) {
    try {
      // The addresses are printed for people, and a log line would only say them again.
      const { level } = server.log;
      server.log.level = 'silent';
      await server.listen({ host, port }).finally(() => (server.log.level = level));
      return;
    } catch (error) {
      const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (!taken || port === ports.at(-1)) {
        const cause = taken ? 'it is in use; choose another with --port' : causeOf(error);
        await server.close();
        throw new Failure(EXIT.unavailable, `cannot listen on ${host} port ${port}: ${cause}`);
      }
      tell(`port ${port} is in use; trying the next`);
    }
  }
}

async function readTls({ cert, key }: ServeOptions): Promise<ServerOptions['tls']> {
  if (!cert && !key) return undefined;
  if (!cert || !key) throw new Failure(EXIT.usage, 'HTTPS needs both --cert and --key');
  const read = (file: string): Promise<Buffer> =>
    readFile(file).catch((error: unknown) => {
      throw new Failure(EXIT.noInput, causeOf(error), file);
    });
  const tls = { cert: await read(cert), key: await read(key) };
  try {
    createSecureContext(tls);
  } catch (error) {
    const cause = `${cert} and ${key} are not a PEM certificate and its key: ${causeOf(error)}`;
    throw new Failure(EXIT.badInput, cause);
  }
  return tls;
}
