// Changing a room. Each route turns its request into one entry of the log.

import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify';
import { findEntry, patternOf } from '../../library/library.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import { randomColour } from '../../rooms/player.ts';
import type { Room } from '../../rooms/room.ts';
import { scatter } from '../../rooms/spans.ts';
import { HttpError } from '../http-error.ts';
import { addressOf, tokenOf } from './callers.ts';
import { answerOnce } from './idempotency.ts';
import * as is from './schemas.ts';
import type { Services } from './services.ts';

/** An entry, and whatever the reply should say of it. */
interface Resolved {
  readonly entry: LogEntry;
  readonly x?: number;
  readonly y?: number;
  readonly color?: string;
}

interface Route {
  readonly summary: string;
  readonly body?: object;
  resolve(body: never, room: Room): Resolved;
}

const ANY_COLOUR = { color: { ...is.COLOUR, description: 'By default, a random one' } };

const always = (summary: string, entry: LogEntry): Route => ({
  summary,
  resolve: () => ({ entry }),
});
const colourOr = (given?: string): string => given?.toLowerCase() ?? randomColour(Math.random);

const ROUTES: Record<string, Route> = {
  start: always('Start ticking', { type: 'start' }),
  stop: always('Stop ticking', { type: 'stop' }),
  next: always('Advance one generation', { type: 'next' }),
  reset: always('Clear the board, and stop', { type: 'reset' }),
  lock: always('Keep start, stop, next, reset and speed for the owner', { type: 'lock' }),
  unlock: always('Give those back to everyone', { type: 'unlock' }),
  speed: {
    summary: 'Set the speed',
    body: is.object({ speed: is.SPEED }),
    resolve: ({ speed }: { speed: number }) => ({ entry: { type: 'speed', speed } }),
  },
  reverse: {
    summary: 'Bring a dead cell to life, or kill a live one',
    body: is.object({ x: is.INTEGER, y: is.INTEGER }, ANY_COLOUR),
    resolve({ x, y, color }: { x: number; y: number; color?: string }) {
      const colour = colourOr(color);
      return { entry: { type: 'reverse', x, y, colour }, x, y, color: colour };
    },
  },
  patterns: {
    summary: "Put one of the library's patterns at a random place, wholly on the board",
    body: is.object({ name: { ...is.TEXT, description: 'Such as "glider"' } }, ANY_COLOUR),
    resolve({ name, color }: { name: string; color?: string }, { board }) {
      const found = findEntry(name);
      if (!found) throw new HttpError(422, `the library has no pattern "${name}"`);
      const { x, y, live } = scatter(patternOf(found).cells, board, Math.random);
      const colour = colourOr(color);
      return { entry: { type: 'paint', live, dead: [], colour }, x, y, color: colour };
    },
  },
};

const DONE = {
  description: 'Durable, and visible to the next read on any server',
  ...is.object(
    { seq: { ...is.INTEGER, description: "Its place in the room's log" } },
    { generation: is.INTEGER, running: is.BOOLEAN, x: is.INTEGER, y: is.INTEGER, color: is.COLOUR },
  ),
};

export function addActionRoutes(api: FastifyInstance, services: Services): void {
  for (const [name, route] of Object.entries(ROUTES)) {
    const schema: FastifySchema = {
      summary: route.summary,
      security: [{}, { owner: [] }],
      params: is.ROOM_PARAMS,
      headers: is.WRITE_HEADERS,
      ...(route.body && { body: route.body }),
      response: { 200: DONE, ...is.REFUSALS },
    };
    api.post<is.InRoom>(`/rooms/:room/${name}`, { schema }, (request) =>
      act(services, route, request),
    );
  }
}

function act(
  { directory, callers, store }: Services,
  route: Route,
  request: FastifyRequest<is.InRoom>,
): Promise<object> {
  return answerOnce(store, request, request.params.room, async ({ once, firstChoices }) => {
    const address = addressOf(request);
    const live = await directory.open(request.params.room, address);
    const resolved = route.resolve(request.body as never, live.replica.room);
    const isOwner = directory.isOwner(live, tokenOf(request));
    const sender = { address, isOwner, rateLimit: callers.rateLimitOf(address) };
    const admitted = await live.admit(resolved.entry, sender, once);

    const { entry, ...facts } = await firstChoices({ ...resolved, entry: admitted.entry });
    // If an earlier try chose another place, it is not known which of those cells are new.
    const seq = await live.append(
      isDeepStrictEqual(entry, admitted.entry) ? admitted : { entry },
      once,
    );
    const { generation, running } = live.replica.room;
    return { seq, generation, running, ...facts };
  });
}
