import type { FastifyInstance } from 'fastify';
import { STORE_FAULTS, StoreError, type Store } from './stores/store.ts';

/** Anyone may ask, and asking is a write, so one answer serves for this long. */
const FRESH_MS = 1000;

/** `/healthz` is 200 while the store takes writes, and otherwise 503, with the cause. */
export function addHealthCheck(server: FastifyInstance, store: Store): void {
  let latest: Promise<string | undefined> | undefined;
  const findFault = (): Promise<string | undefined> =>
    store
      .ping()
      .then(
        () => undefined,
        (error) => STORE_FAULTS[error instanceof StoreError ? error.fault : 'unreachable'],
      )
      .finally(() => setTimeout(() => (latest = undefined), FRESH_MS).unref());

  server.get('/healthz', async (_request, reply) => {
    const fault = await (latest ??= findFault());
    reply.header('cache-control', 'no-store');
    return fault ? reply.code(503).send({ status: fault }) : { status: 'ok' };
  });
}
