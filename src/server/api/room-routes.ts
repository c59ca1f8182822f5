// Reading a room, and deleting one.

import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  BOARD_REPLY,
  CHECKPOINTS_REPLY,
  PLAYERS_REPLY,
  type PLAYER_BODY,
  ROOM_PARAMS,
  ROOM_REPLY,
  WRITE_HEADERS,
} from '../../rooms/api-schemas.ts';
import type { Infer } from '../../core/schema.ts';
import type { ListedPlayer } from '../../rooms/player.ts';
import { costOfReading, costOfScoring, msToFormat } from '../costs.ts';
import { HttpError } from '../http-error.ts';
import { boardAsText, describeRoom, boardAsJson } from '../rooms/board-formats.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { listCheckpoints } from '../rooms/supervision.ts';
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

const PLAYERS = {
  summary: 'List who is here, and who was sent away',
  security: [{ owner: [] }],
  params: jsonSchemaOf(ROOM_PARAMS),
  response: { 200: jsonSchemaOf(PLAYERS_REPLY), ...ERROR_REPLIES },
};

const CHECKPOINTS = {
  ...PLAYERS,
  summary: 'List the checkpoints, the oldest first',
  response: { 200: jsonSchemaOf(CHECKPOINTS_REPLY), ...ERROR_REPLIES },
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
    if (replica.room.majority) {
      callers.rateLimitOf(addressOf(request)).spend(costOfScoring(replica.room));
    }
    return describeRoom(replica.id, replica.room, replica.supervision);
  });

  async function openAsOwner(
    request: FastifyRequest<{ Params: Infer<typeof ROOM_PARAMS> }>,
  ): Promise<LiveRoom> {
    const live = await directory.open(request.params.room, addressOf(request));
    if (directory.isOwner(live, tokenOf(request))) return live;
    throw new HttpError(403, "only the room's owner may read this");
  }

  typed.get('/rooms/:room/players', { schema: PLAYERS }, async (request) => {
    const { presence, replica } = await openAsOwner(request);
    const { count, players } = await presence.gather();
    const { sentAway } = replica.supervision;
    return { count, players: players.map(describePlayer), sentAway: sentAway.map(describePlayer) };
  });

  typed.get('/rooms/:room/checkpoints', { schema: CHECKPOINTS }, async (request) => ({
    checkpoints: listCheckpoints((await openAsOwner(request)).replica.supervision),
  }));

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

function describePlayer({ id, name, colour }: ListedPlayer): Infer<typeof PLAYER_BODY> {
  return { id, name, color: colour };
}

/** Many clients accept both, so the one that is named first wins. */
function prefersText(accept = ''): boolean {
  return /text\/plain|application\/json/.exec(accept)?.[0] === 'text/plain';
}
