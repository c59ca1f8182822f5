import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { REFUSAL_CODES } from '../rooms/wire.ts';
import { httpErrorOf, type HttpError } from './http-error.ts';

/** All that a close frame has room for. */
const REASON_BYTES = 123;

/** Closes a socket, with the error's status in its code, and the message as its reason. */
export function closeWithError(socket: WebSocket, { statusCode, message }: HttpError): void {
  const reason = new Uint8Array(REASON_BYTES);
  const { written } = new TextEncoder().encodeInto(message, reason);
  socket.close(REFUSAL_CODES + statusCode, Buffer.from(reason.subarray(0, written)));
}

/** Logs an error that a socket caused, and closes the socket with it. */
export function logAndClose(err: unknown, socket: WebSocket, log: FastifyBaseLogger): void {
  if (socket.readyState !== socket.OPEN) return;
  const error = httpErrorOf(err);
  const { statusCode, message: reason } = error;
  if (statusCode === 500) log.error({ err }, 'socket failed');
  else log.info({ statusCode, reason }, 'socket refused');
  closeWithError(socket, error);
}
