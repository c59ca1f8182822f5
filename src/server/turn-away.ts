import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { REFUSAL_CODES } from '../rooms/wire.ts';
import { httpErrorOf, type HttpError } from './http-error.ts';

/** All that a close frame has room for. */
const REASON_BYTES = 123;

/** Closes a socket, with the refusal as its code and reason. */
export function turnAway(socket: WebSocket, { statusCode, message }: HttpError): void {
  const reason = new Uint8Array(REASON_BYTES);
  const { written } = new TextEncoder().encodeInto(message, reason);
  socket.close(REFUSAL_CODES + statusCode, Buffer.from(reason.subarray(0, written)));
}

/** Turns a socket away over an error of its own, which goes in the log. */
export function turnAwayOver(err: unknown, socket: WebSocket, log: FastifyBaseLogger): void {
  if (socket.readyState !== socket.OPEN) return;
  const refusal = httpErrorOf(err);
  const { statusCode, message: reason } = refusal;
  if (statusCode === 500) log.error({ err }, 'socket failed');
  else log.info({ statusCode, reason }, 'socket refused');
  turnAway(socket, refusal);
}
