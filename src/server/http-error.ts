import type { FastifyError } from 'fastify';
import { PetriError } from '../core/errors.ts';
import { STORE_FAULTS, StoreError } from './stores/store.ts';

/** Why the server will not do something, for an HTTP reply or for the closing of a socket. */
export class HttpError extends Error {
  override name = 'HttpError';

  /** @param retryAfterMs is how long it is, where that is known, until the same call can succeed. */
  constructor(
    readonly statusCode: number,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

export const restarting = (): HttpError => new HttpError(503, 'the server is restarting');

/** What a client may know of an error. A status from 500 up is worth a line in the log. */
export function httpErrorOf(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof StoreError) {
    const isAway = error.fault === 'unreachable';
    return new HttpError(
      503,
      isAway ? 'the server cannot reach its store' : STORE_FAULTS[error.fault],
    );
  }
  if (error instanceof PetriError) return new HttpError(422, error.message);
  const { statusCode = 500, message } = error as FastifyError;
  return new HttpError(statusCode, statusCode < 500 ? message : 'the server has a fault');
}
