// Making a room, reading one and deleting one.

import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { printable } from '../../core/printable.ts';
import type { Span } from '../../engines/colour/colour-board.ts';
import { ROOM_SIDES } from '../../rooms/limits.ts';
import { randomColour } from '../../rooms/player.ts';
import { BLANK_ROOM, paintOn, Room, type Settings, type Snapshot } from '../../rooms/room.ts';
import { costOfReading } from '../costs.ts';
import { boardAsText, plainBoard } from '../rooms/plain.ts';
import { checkOnBoard } from '../rooms/vetting.ts';
import { digestOf, randomRoomId } from '../secrets.ts';
import { addressOf, tokenOf } from './callers.ts';
import { firstChoices, idempotencyKeyOf } from './idempotency.ts';
import * as is from './schemas.ts';
import type { Services } from './services.ts';

interface NewRoom extends Partial<Settings> {
  readonly size?: number;
  readonly live?: Span[];
  readonly color?: string;
}

const { id, generation, population, ...SETTINGS } = is.ROOM_FIELDS;

const CREATE = {
  summary: 'Make a room',
  description: 'Keep the token: it makes you the owner, and is never given again.',
  headers: is.WRITE_HEADERS,
  body: is.object(
    {},
    {
      ...SETTINGS,
      size: { ...is.SIDE, description: 'Both width and height' },
      live: is.spans(ROOM_SIDES.most ** 2 / 2),
      color: { ...is.COLOUR, description: 'Of the cells in "live"' },
    },
  ),
  response: { 201: is.object({ ...is.ROOM_FIELDS, token: is.TEXT }), ...is.REFUSALS },
};

const DESCRIBE = {
  summary: 'Describe a room',
  params: is.ROOM_PARAMS,
  response: { 200: is.object({ id, ...SETTINGS, generation, population }), ...is.REFUSALS },
};

const DELETE = {
  summary: 'Delete a room for good, and close its sockets',
  security: [{ owner: [] }],
  params: is.ROOM_PARAMS,
  response: { 204: { description: 'Deleted', type: 'null' }, ...is.REFUSALS },
};

const BOARD = is.object({
  generation,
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
  const { directory, callers, store, limits } = services;

  api.post<{ Body: NewRoom }>(
    '/rooms',
    {
      schema: CREATE,
      bodyLimit: limits.newRoomBytes,
      config: { rateLimit: limits.newRoomsPerAddress },
    },
    async (request, reply) => {
      const snapshot = snapshotOf(request.body);
      const { choices } = await firstChoices(store, request, addressOf(request), {
        id: randomRoomId(),
        salt: randomUUID(),
      });
      // The store has the salt but not the key, so even a repeatable token is not kept there.
      const token = digestOf(`${choices.salt} ${idempotencyKeyOf(request)}`);
      await directory.create(choices.id, snapshot, token);
      reply.code(201).header('location', `${request.routeOptions.url}/${choices.id}`);
      return { ...describe(choices.id, new Room(snapshot)), token };
    },
  );

  api.get<is.InRoom>('/rooms/:room', { schema: DESCRIBE }, async ({ params }) => {
    const { replica } = await directory.open(params.room);
    return describe(replica.id, replica.room);
  });

  api.delete<is.InRoom>('/rooms/:room', { schema: DELETE }, async (request, reply) => {
    await directory.delete(request.params.room, tokenOf(request));
    return reply.code(204).send();
  });

  api.get<is.InRoom>('/rooms/:room/cells', { schema: CELLS }, async (request, reply) => {
    const { room } = (await directory.open(request.params.room)).replica;
    callers.allowanceOf(addressOf(request)).spend(costOfReading(room));
    reply.header('vary', 'accept');
    if (!prefersText(request.headers.accept)) return plainBoard(room);
    return reply.type('text/plain; charset=utf-8').send(boardAsText(room.board));
  });
}

function snapshotOf({ size, live = [], color, name, ...settings }: NewRoom): Snapshot {
  const room = new Room({
    ...BLANK_ROOM,
    ...(size && { width: size, height: size }),
    ...settings,
    name: printable(name ?? BLANK_ROOM.name),
  });
  checkOnBoard(room.board, live);
  paintOn(room.board, { type: 'paint', live, dead: [] }, color ?? randomColour(Math.random));
  return room.snapshot();
}

function describe(id: string, room: Room): object {
  const { generation, board } = room;
  return { id, ...room.settings(), generation, population: board.population() };
}

/** Many clients accept both, so the one that is named first wins. */
function prefersText(accept = ''): boolean {
  return /text\/plain|application\/json/.exec(accept)?.[0] === 'text/plain';
}
