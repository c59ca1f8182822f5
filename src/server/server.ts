import Fastify, { type FastifyInstance } from 'fastify';
import { addSecurityHeaders } from './security-headers.ts';
import { serveWebApp } from './web-app.ts';

export interface ServerOptions {
  /** The folder of the built app. */
  readonly webRoot: string;
  /** A certificate and its key, as PEM, to speak HTTPS. */
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
}

/** The whole server, not yet listening. Each feature adds its own routes and hooks. */
export async function createServer({ webRoot, tls }: ServerOptions): Promise<FastifyInstance> {
  const server = Fastify({ https: tls ?? null, forceCloseConnections: true });
  addSecurityHeaders(server);
  await serveWebApp(server, webRoot);
  return server;
}
