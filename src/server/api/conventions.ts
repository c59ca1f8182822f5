// What holds for every call of the API: who may make it, and how its body and its errors read.

import { STATUS_CODES } from 'node:http';
import fastifyRateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpError, httpErrorOf } from '../http-error.ts';
import type { Limits } from '../limits.ts';
import { formatValidationError } from './json-schema.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The length of a body that was read. */
    bodyBytes?: number;
  }
}

export async function addConventions(api: FastifyInstance, limits: Limits): Promise<void> {
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    checkOrigin(request);
  });

  await api.register(fastifyRateLimit, {
    ...limits.requestsPerAddress,
    errorResponseBuilder: (_request, { max, after }) =>
      new HttpError(429, `this address has made its ${max} requests: try again in ${after}`),
  });

  // Whatever its label, so that `curl -d` works. It is Origin that keeps other sites' forms out.
  api.removeAllContentTypeParsers();
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.addContentTypeParser('*', { parseAs: 'string' }, (request, body: string, done) => {
    request.bodyBytes = body.length;
    if (body === '') return done(null, undefined);
    void parseJson(request, body, (error, json) =>
      done(error && new HttpError(400, 'the body is not JSON'), json),
    );
  });
  api.addHook('preValidation', async (request) => {
    if (request.method === 'POST') request.body ??= {};
  });

  api.setSchemaErrorFormatter(
    (errors, subject) => new HttpError(400, formatValidationError(errors, subject)),
  );
  api.setErrorHandler((err, request, reply) => {
    const { statusCode, message, retryAfterMs = 0 } = httpErrorOf(err);
    if (statusCode >= 500) request.log.error({ err }, 'request failed');
    if ([429, 503].includes(statusCode) && !reply.hasHeader('retry-after')) {
      reply.header('retry-after', Math.max(Math.ceil(retryAfterMs / 1000), 1));
    }
    return reply.code(statusCode).send({ statusCode, error: STATUS_CODES[statusCode], message });
  });
}

/** A browser says which site's page is calling. Scripts say nothing, and are welcome. */
function checkOrigin({ headers: { origin }, host }: FastifyRequest): void {
  if (origin === undefined || (URL.canParse(origin) && new URL(origin).host === host)) return;
  throw new HttpError(403, 'pages of other sites may not call this server');
}
