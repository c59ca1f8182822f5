import type { FastifyInstance } from 'fastify';

/** Answers for rooms on a server that has no store. The app shows the `reason` as it is. */
export function addNoRooms(server: FastifyInstance, reason: string): void {
  const body = { statusCode: 503, error: 'Service Unavailable', message: reason };
  for (const path of ['/api', '/api/*']) {
    // Before the body is read, whatever its type.
    server.all(
      path,
      { onRequest: async (_request, reply) => reply.code(503).send(body) },
      () => {},
    );
  }
  server.get('/healthz', (_request, reply) => reply.code(503).send({ status: reason }));
}
