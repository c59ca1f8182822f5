// The page's calls to the server that it came from, if that is more than a static host.

import { PetriError } from '../../../core/errors.ts';
import { isLoopback } from '../../../rooms/address.ts';
import type {
  NewRoomBody,
  NewRoomReply,
  RoomReply,
  ServerReply,
} from '../../../rooms/api-schemas.ts';

export const SITE = new URL(import.meta.env.BASE_URL, location.href).href;

const PATIENCE_MS = 30_000;

const RETRY_MS = { first: 1000, longest: 15_000 };

const OFFLINE = 'you are offline. Connect and try again';
const UNREACHABLE = 'the server cannot be reached. Try again in a moment';

/** The server did not answer, so it is worth asking again later. */
export class UnreachableError extends PetriError {
  override name = 'UnreachableError';
}

export class NoSuchRoomError extends PetriError {
  override name = 'NoSuchRoomError';
}

/** Where other devices can reach this server; nothing, if it listens on loopback alone. */
export async function siteForOthers(): Promise<string | undefined> {
  const { network } = await call<ServerReply>('');
  return isLoopback(location.hostname) ? network[0] : SITE;
}

/** Rejects, with the reason, unless the room can be joined. */
export function findRoom(id: string): Promise<RoomReply> {
  return call(`/rooms/${encodeURIComponent(id)}`);
}

export function createRoom(room: NewRoomBody): Promise<NewRoomReply> {
  return call('/rooms', { method: 'POST', body: JSON.stringify(room) });
}

export function postToRoom<Answer>(
  id: string,
  action: string,
  body: object,
  token?: string,
): Promise<Answer> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  return call(`/rooms/${encodeURIComponent(id)}/${action}`, request);
}

export async function deleteRoom(id: string, token: string): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  await call(`/rooms/${encodeURIComponent(id)}`, { method: 'DELETE', headers });
}

/** Waits longer after each failure, but only until the network is back. */
export function untilRetry(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      removeEventListener('online', end);
      resolve();
    };
    const timer = setTimeout(end, Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.longest));
    addEventListener('online', end);
  });
}

async function call<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`${SITE}api${path}`, { ...request, signal }).catch(() => {
    throw new UnreachableError(navigator.onLine ? UNREACHABLE : OFFLINE);
  });
  // A static host answers with a page: its own "not found", or the app again.
  const answer = await response.json().catch(() => undefined);
  if (response.ok && (answer || response.status === 204)) return answer;
  if (answer?.message && response.status === 404) {
    throw new NoSuchRoomError(answer.message);
  }
  if (answer?.message) throw new PetriError(answer.message);
  if (response.status >= 500) throw new UnreachableError(UNREACHABLE);
  throw new PetriError('this copy of Petri has no server behind it; “npm start” runs one that has');
}
