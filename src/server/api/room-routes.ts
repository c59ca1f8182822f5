// Reading a room, and deleting one.

import type { FastifyInstance } from 'fastify';
import { costOfReading, msToSpell } from '../costs.ts';
import { boardAsText, describeRoom, formatBoard } from '../rooms/plain.ts';
import { addressOf, tokenOf } from './callers.ts';
import { answerOnce } from './idempotency.ts';
import * as is from './schemas.ts';
import type { Services } from './services.ts';

const DESCRIBE = {
  summary: 'Describe a room',
  params: is.ROOM_PARAMS,
  response: { 200: is.object(is.ROOM_FIELDS), ...is.REFUSALS },
};

const DELETE = {
  summary: 'Delete a room for good, and close its sockets',
  security: [{ owner: [] }],
  params: is.ROOM_PARAMS,
  headers: is.WRITE_HEADERS,
  response: { 204: { description: 'Deleted', type: 'null' }, ...is.REFUSALS },
};

const BOARD = is.object({
  generation: is.INTEGER,
  running: is.BOOLEAN,
  width: is.SIDE,
  height: is.SIDE,
  cells: { type: 'array', items: is.object({ x: is.INTEGER, y: is.INTEGER, color: is.COLOUR }) },
});

const CELLS = {
  summary: 'List the live cells, from 0,0 at the top left',
  params: is.ROOM_PARAMS,
  response: {
    200: {
      description: 'With "Accept: text/plain", a grid of "." and "o"',
      content: {
        'application/json': { schema: BOARD },
        'text/plain': { schema: { type: 'string' } },
      },
    },
    ...is.REFUSALS,
  },
};

export function addRoomRoutes(api: FastifyInstance, services: Services): void {
  const { directory, callers, store, scheduler } = services;

  api.get<is.InRoom>('/rooms/:room', { schema: DESCRIBE }, async (request) => {
    const { replica } = await directory.open(request.params.room, addressOf(request));
    return describeRoom(replica.id, replica.room);
  });

  api.delete<is.InRoom>('/rooms/:room', { schema: DELETE }, async (request, reply) => {
    const { room } = request.params;
    await answerOnce(store, request, room, () => directory.delete(room, tokenOf(request)));
    return reply.code(204).send();
  });

  api.get<is.InRoom>('/rooms/:room/cells', { schema: CELLS }, async (request, reply) => {
    const address = addressOf(request);
    const { room } = (await directory.open(request.params.room, address)).replica;
    callers.rateLimitOf(address).spend(costOfReading(room));
    await scheduler.turn([address], msToSpell(room.board, room.board.population()));
    reply.header('vary', 'accept');
    return prefersText(request.headers.accept)
      ? reply.type('text/plain; charset=utf-8').send(boardAsText(room.board))
      : reply.type('application/json; charset=utf-8').send(formatBoard(room));
  });
}

/** Many clients accept both, so the one that is named first wins. */
function prefersText(accept = ''): boolean {
  return /text\/plain|application\/json/.exec(accept)?.[0] === 'text/plain';
}
