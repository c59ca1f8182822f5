import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import fastifyWebsocket from '@fastify/websocket';
import Fastify, { LogController, type FastifyInstance, type FastifyRequest } from 'fastify';
import { addApi } from './api/api.ts';
import { Callers } from './api/callers.ts';
import { closeWithError } from './close-socket.ts';
import { addHealthCheck } from './health.ts';
import { restarting } from './http-error.ts';
import { LIMITS, type Limits } from './limits.ts';
import { addNoRooms } from './no-rooms.ts';
import { Directory, type MainRoomOptions } from './rooms/directory.ts';
import { Scheduler } from './rooms/scheduler.ts';
import { addSecurityHeaders } from './security-headers.ts';
import type { Store } from './stores/store.ts';
import { serveWebApp } from './web-app.ts';

declare module 'fastify' {
  interface FastifyInstance {
    readonly rooms: Directory;
  }
}

export interface SiteOptions {
  /** The folder of the built app. */
  readonly webRoot: string;
  /** A certificate and its key, as PEM, to speak HTTPS. */
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  /** The addresses, with commas between, whose X-Forwarded headers are believed. */
  readonly trustProxy?: string;
  readonly limits?: Partial<Limits>;
  /** Of the lines of JSON that go to stderr. */
  readonly logLevel?: string;
}

export interface ServerOptions extends SiteOptions, MainRoomOptions {
  /** The server closes it when it is closed itself. */
  readonly store: Store;
}

/** Longer than a router keeps an idle connection, or it may reuse one just as it is closed. */
const KEEP_ALIVE_MS = 95_000;
const REQUEST_MS = 60_000;
/** How long sockets get to answer the close frame. */
const CLOSING_MS = 1000;

/** The whole server, not yet listening. Each feature adds its own routes and hooks. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { webRoot, store } = options;
  const limits = { ...LIMITS, ...options.limits };
  const server = bareServer(options, limits);

  const roomServices = { store, limits, scheduler: new Scheduler(limits.work), log: server.log };
  const directory = new Directory(roomServices, options);
  await directory.start();
  server.decorate('rooms', directory);
  server.addHook('onClose', () => store.close());

  await server.register(fastifyWebsocket, {
    options: { maxPayload: limits.messageBytes, perMessageDeflate: false },
    // `ws` has already closed the socket, with the code that says what was wrong with the frame.
    errorHandler: ({ message }) => server.log.info({ reason: message }, 'socket refused'),
    preClose: () => closeSockets(server),
  });
  const services = { ...roomServices, directory, callers: new Callers(limits) };
  await server.register((api) => addApi(api, services), { prefix: '/api' });
  addHealthCheck(server, store);
  await serveWebApp(server, webRoot);
  return server;
}

/** Serves the app alone, and tells whoever asks for a room the `reason`. */
export async function createServerWithoutRooms(
  options: SiteOptions,
  reason: string,
): Promise<FastifyInstance> {
  const server = bareServer(options, LIMITS);
  addNoRooms(server, reason);
  await serveWebApp(server, options.webRoot);
  return server;
}

function bareServer(
  { tls, trustProxy, logLevel = 'silent' }: SiteOptions,
  limits: Limits,
): FastifyInstance {
  const server = Fastify({
    https: tls ?? null,
    forceCloseConnections: true,
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: REQUEST_MS,
    bodyLimit: limits.messageBytes,
    trustProxy,
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, discriminator: true } },
    logger: { level: logLevel, stream: process.stderr, serializers: { req: describeRequest } },
    logController: new LogController({
      disableRequestLogging: ({ url }) => !url.startsWith('/api/'),
    }),
  });
  addSecurityHeaders(server);
  return server;
}

/** Without headers or query, where a token could be. */
function describeRequest({ method, url, ip }: FastifyRequest): Record<string, string> {
  return { method, url: url.replace(/\?.*/, ''), remoteAddress: ip };
}

async function closeSockets({ rooms, websocketServer }: FastifyInstance): Promise<void> {
  rooms.close();
  const sockets = [...websocketServer.clients];
  for (const socket of sockets) closeWithError(socket, restarting());
  const closed = Promise.allSettled(sockets.map((socket) => once(socket, 'close')));
  await Promise.race([closed, sleep(CLOSING_MS, undefined, { ref: false })]);
  for (const socket of websocketServer.clients) socket.terminate();
}
