// Making a room.

import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { counted } from '../../core/phrases.ts';
import { printable } from '../../core/printable.ts';
import { HEIGHT, WIDTH } from '../../duel/board.ts';
import { newGame } from '../../duel/game.ts';
import {
  NEW_ROOM_BODY,
  NEW_ROOM_REPLY,
  WRITE_HEADERS,
  type NewRoomBody,
} from '../../rooms/api-schemas.ts';
import { randomColour } from '../../rooms/player.ts';
import { newRoomDuel } from '../../rooms/room-duel.ts';
import { BLANK_ROOM, paintOn, Room } from '../../rooms/room.ts';
import { costOfFailedCreation } from '../costs.ts';
import { HttpError } from '../http-error.ts';
import { describeRoom } from '../rooms/board-formats.ts';
import { checkOnBoard } from '../rooms/entry-checks.ts';
import { UNSUPERVISED } from '../rooms/supervision.ts';
import { digestOf, randomRoomId } from '../secrets.ts';
import { addressOf } from './callers.ts';
import { answerOnce, idempotencyKeyOf } from './idempotency.ts';
import { ERROR_REPLIES, jsonSchemaOf, type SchemaTypes } from './json-schema.ts';
import type { Services } from './services.ts';

const CREATE = {
  summary: 'Make a room',
  description: 'Keep the token: it makes you the owner, and is never given again.',
  headers: jsonSchemaOf(WRITE_HEADERS),
  body: jsonSchemaOf(NEW_ROOM_BODY),
  response: { 201: jsonSchemaOf(NEW_ROOM_REPLY), ...ERROR_REPLIES },
};

export function addNewRoomRoute(api: FastifyInstance, services: Services): void {
  const { directory, callers, store, limits } = services;
  const quota = api.createRateLimit(limits.newRoomsPerAddress);
  const madeRoom = new WeakSet<FastifyRequest>();

  /** The quota is taken first, so that requests at once cannot pass it, and given back on failure. */
  async function withinQuota(reply: FastifyReply, make: () => Promise<void>): Promise<void> {
    const { request } = reply;
    const used = await quota(request);
    try {
      if (!used.isAllowed) {
        const { max, remaining, ttl, ttlInSeconds, isExceeded } = used;
        reply.headers({
          'x-ratelimit-limit': max,
          'x-ratelimit-remaining': remaining,
          'x-ratelimit-reset': ttlInSeconds,
        });
        const wait = `try again in ${counted(Math.ceil(ttl / 60_000), 'minute')}`;
        if (isExceeded) {
          throw new HttpError(429, `this address has made its ${max} requests: ${wait}`, ttl);
        }
      }
      await make();
      madeRoom.add(request);
    } catch (error) {
      await quota(request, { refund: true });
      throw error;
    }
  }

  api.withTypeProvider<SchemaTypes>().post(
    '/rooms',
    {
      schema: CREATE,
      bodyLimit: limits.newRoomBytes,
      // A request that makes no room uses no quota, so it is this that limits reading large bodies.
      preParsing: async (request) => callers.rateLimitOf(addressOf(request)).spend(0),
      onResponse: async (request) => {
        if (madeRoom.has(request) || request.bodyBytes === undefined) return;
        callers.rateLimitOf(addressOf(request)).take(costOfFailedCreation(request.bodyBytes));
      },
    },
    async (request, reply) => {
      const address = addressOf(request);
      // The store has the salt but not the key, so even a repeatable token is not kept there.
      const tokenFrom = (salt: string): string => digestOf(`${salt} ${idempotencyKeyOf(request)}`);
      const { salt, ...made } = await answerOnce(store, request, address, async (attempt) => {
        const room = request.body.game ? duelRoomOf(request.body) : roomOf(request.body);
        const { ration } = request.body;
        const supervision = ration === undefined ? undefined : { ...UNSUPERVISED, ration };
        const { id, salt } = await attempt.firstChoices({ id: randomRoomId(), salt: randomUUID() });
        await withinQuota(reply, () =>
          directory.create(id, { ...room.snapshot(), supervision }, tokenFrom(salt), address),
        );
        return { ...describeRoom(id, room, supervision), salt };
      });
      reply.code(201).header('location', `${request.routeOptions.url}/${made.id}`);
      return { ...made, token: tokenFrom(salt) };
    },
  );
}

function duelRoomOf({ game, name = 'A duel', ...others }: NewRoomBody): Room {
  const [field] = Object.keys(others);
  if (field) throw new HttpError(400, `a ${game} sets up its own board, so it takes no "${field}"`);
  return new Room({
    ...BLANK_ROOM,
    name: printable(name),
    width: WIDTH,
    height: HEIGHT,
    running: false,
    duel: newRoomDuel(newGame(Math.random)),
  });
}

function roomOf({ size, live = [], color, name, ration, ...settings }: NewRoomBody): Room {
  if (ration && !settings.majority) throw new HttpError(400, 'a "ration" needs "majority": true');
  const room = new Room({
    ...BLANK_ROOM,
    ...(size && { width: size, height: size }),
    ...settings,
    name: printable(name ?? BLANK_ROOM.name),
  });
  checkOnBoard(room.board, live);
  paintOn(room.board, { type: 'paint', live, dead: [] }, color ?? randomColour(Math.random));
  return room;
}
