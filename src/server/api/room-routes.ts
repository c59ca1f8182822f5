// Reading a room, and deleting one.

import type { FastifyInstance } from 'fastify';
import { BOARD_REPLY, ROOM_PARAMS, ROOM_REPLY, WRITE_HEADERS } from '../../rooms/api-schemas.ts';
import { costOfReading, msToFormat } from '../costs.ts';
import { boardAsText, describeRoom, boardAsJson } from '../rooms/board-formats.ts';
import { addressOf, tokenOf } from './callers.ts';
import { answerOnce } from './idempotency.ts';
import { ERROR_REPLIES, jsonSchemaOf, type SchemaTypes } from './json-schema.ts';
import type { Services } from './services.ts';

const DESCRIBE = {
  summary: 'Describe a room',
  params: jsonSchemaOf(ROOM_PARAMS),
  response: { 200: jsonSchemaOf(ROOM_REPLY), ...ERROR_REPLIES },
};

const DELETE = {
  summary: 'Delete a room for good, and close its sockets',
  security: [{ owner: [] }],
  params: jsonSchemaOf(ROOM_PARAMS),
  headers: jsonSchemaOf(WRITE_HEADERS),
  response: { 204: { description: 'Deleted', type: 'null' }, ...ERROR_REPLIES },
};

const CELLS = {
  summary: 'List the live cells, from 0,0 at the top left',
  params: jsonSchemaOf(ROOM_PARAMS),
  response: {
    200: {
      description: 'With "Accept: text/plain", a grid of "." and "o"',
      content: {
        'application/json': { schema: jsonSchemaOf(BOARD_REPLY) },
        'text/plain': { schema: { type: 'string' } },
      },
    },
    ...ERROR_REPLIES,
  },
};

export function addRoomRoutes(api: FastifyInstance, services: Services): void {
  const { directory, callers, store, scheduler } = services;
  const typed = api.withTypeProvider<SchemaTypes>();

  typed.get('/rooms/:room', { schema: DESCRIBE }, async (request) => {
    const { replica } = await directory.open(request.params.room, addressOf(request));
    return describeRoom(replica.id, replica.room);
  });

  typed.delete('/rooms/:room', { schema: DELETE }, async (request, reply) => {
    const { room } = request.params;
    await answerOnce(store, request, room, () => directory.delete(room, tokenOf(request)));
    return reply.code(204).send(undefined);
  });

  typed.get('/rooms/:room/cells', { schema: CELLS }, async (request, reply) => {
    const address = addressOf(request);
    const { room } = (await directory.open(request.params.room, address)).replica;
    callers.rateLimitOf(address).spend(costOfReading(room));
    await scheduler.turn([address], msToFormat(room.board, room.board.population()));
    reply.header('vary', 'accept');
    return prefersText(request.headers.accept)
      ? reply.type('text/plain; charset=utf-8').send(boardAsText(room.board))
      : reply.type('application/json; charset=utf-8').send(boardAsJson(room));
  });
}

/** Many clients accept both, so the one that is named first wins. */
function prefersText(accept = ''): boolean {
  return /text\/plain|application\/json/.exec(accept)?.[0] === 'text/plain';
}
