// Changing a room. Each route turns its request into one entry of the log.

import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Infer } from '../../core/schema.ts';
import { findEntry, patternOf } from '../../library/library.ts';
import {
  ACTION_REPLY,
  PATTERN_BODY,
  REVERSE_BODY,
  ROOM_PARAMS,
  SPEED_BODY,
  WRITE_HEADERS,
  type ActionReply,
} from '../../rooms/api-schemas.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import { randomColour } from '../../rooms/player.ts';
import { scatter } from '../../rooms/spans.ts';
import { HttpError } from '../http-error.ts';
import { cellsLeft } from '../rooms/supervision.ts';
import { withBody, type Action } from './action.ts';
import { authorIn } from './authors.ts';
import { addressOf, tokenOf } from './callers.ts';
import { answerOnce } from './idempotency.ts';
import { ERROR_REPLIES, jsonSchemaOf, type SchemaTypes } from './json-schema.ts';
import { OWNER_ACTIONS } from './owner-actions.ts';
import type { Services } from './services.ts';

const always = (summary: string, entry: LogEntry): Action => ({
  summary,
  resolve: () => ({ entry }),
});
const colourOr = (given?: string): string => given?.toLowerCase() ?? randomColour(Math.random);

const ACTIONS: Record<string, Action> = {
  start: always('Start ticking', { type: 'start' }),
  stop: always('Stop ticking', { type: 'stop' }),
  next: always('Advance one generation', { type: 'next' }),
  reset: always('Clear the board, and stop', { type: 'reset' }),
  lock: always('Keep start, stop, next, reset and speed for the owner', { type: 'lock' }),
  unlock: always('Give those back to everyone', { type: 'unlock' }),
  speed: withBody({
    summary: 'Set the speed',
    body: SPEED_BODY,
    resolve: ({ speed }) => ({ entry: { type: 'speed', speed } }),
  }),
  reverse: withBody({
    summary: 'Bring a dead cell to life, or kill a live one',
    body: REVERSE_BODY,
    resolve({ x, y, color }) {
      const colour = colourOr(color);
      return { entry: { type: 'reverse', x, y, colour }, x, y, color: colour };
    },
  }),
  patterns: withBody({
    summary: "Put one of the library's patterns at a random place, wholly on the board",
    body: PATTERN_BODY,
    resolve({ name, color }, { board }) {
      const found = findEntry(name);
      if (!found) throw new HttpError(422, `the library has no pattern "${name}"`);
      const { x, y, live } = scatter(patternOf(found).cells, board, Math.random);
      const colour = colourOr(color);
      return { entry: { type: 'paint', live, dead: [], colour }, x, y, color: colour };
    },
  }),
};

const ANYONE_OR_OWNER: Record<string, string[]>[] = [{}, { owner: [] }];

export function addActionRoutes(api: FastifyInstance, services: Services): void {
  for (const [name, route] of Object.entries({ ...ACTIONS, ...OWNER_ACTIONS })) {
    const schema = {
      summary: route.summary,
      security: name in OWNER_ACTIONS ? [{ owner: [] }] : ANYONE_OR_OWNER,
      params: jsonSchemaOf(ROOM_PARAMS),
      headers: jsonSchemaOf(WRITE_HEADERS),
      ...(route.body && { body: jsonSchemaOf(route.body) }),
      response: { 200: jsonSchemaOf(ACTION_REPLY), ...ERROR_REPLIES },
    };
    api
      .withTypeProvider<SchemaTypes>()
      .post(`/rooms/:room/${name}`, { schema }, (request) => act(services, route, request));
  }
}

function act(
  { directory, callers, store }: Services,
  route: Action,
  request: FastifyRequest<{ Params: Infer<typeof ROOM_PARAMS> }>,
): Promise<ActionReply> {
  return answerOnce(store, request, request.params.room, async ({ once, firstChoices }) => {
    const address = addressOf(request);
    const live = await directory.open(request.params.room, address);
    const resolved = route.resolve(request.body as never, live.replica.room);
    const isOwner = directory.isOwner(live, tokenOf(request));
    const by = authorIn(live.replica.id, { address, isOwner, colour: resolved.color });
    const sender = { address, rateLimit: callers.rateLimitOf(address) };
    const admitted = await live.admit({ ...resolved.entry, by }, sender, once);

    const { entry, ...facts } = await firstChoices({ ...resolved, entry: admitted.entry });
    // If an earlier try chose another place, it is not known which of those cells are new.
    const seq = await live.append(
      isDeepStrictEqual(entry, admitted.entry) ? admitted : { entry },
      once,
    );
    const { generation, running } = live.replica.room;
    return { seq, generation, running, ...facts, left: cellsLeft(live.replica.supervision, by) };
  });
}
