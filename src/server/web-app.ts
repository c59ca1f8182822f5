import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const FOR_EVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

/** The folder of the app that was built with this package, if it was. */
export function findWebRoot(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('#web/index.html'));
  } catch {
    return undefined;
  }
}

export async function serveWebApp(server: FastifyInstance, root: string): Promise<void> {
  // Only these names carry a hash of their contents. A cached page or service worker, whose names
  // stay the same, would hold a phone on an old version.
  const hashed = join(root, 'assets') + sep;
  const element = join(root, 'petri-life.js');
  await server.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      reply.header('cache-control', path.startsWith(hashed) ? FOR_EVER : REVALIDATE);
      // Any page may run `<petri-life>` from here. These files are the same for everyone.
      if (path.startsWith(hashed) || path.startsWith(element)) {
        reply.header('access-control-allow-origin', '*');
      }
    },
  });
}
