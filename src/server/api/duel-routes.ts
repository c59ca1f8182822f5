// Playing a duel. A route refuses what it can see will not count, but the reducer has the last word:
// after its entry is applied, the route looks to see what became of it.

import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { printable } from '../../core/printable.ts';
import type { Infer } from '../../core/schema.ts';
import { newGame, PASS, type Move } from '../../duel/game.ts';
import {
  MOVE_BODY,
  ROOM_PARAMS,
  ROOM_REPLY,
  SEAT_BODY,
  SEAT_REPLY,
  WRITE_HEADERS,
  type MoveBody,
} from '../../rooms/api-schemas.ts';
import type { DuelEntry } from '../../rooms/log-entries.ts';
import { seatOf, sideOfSeat, type RoomDuel } from '../../rooms/room-duel.ts';
import { HttpError } from '../http-error.ts';
import { describeRoom } from '../rooms/board-formats.ts';
import { checkDuelEntry, duelIn } from '../rooms/entry-checks.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { digestOf } from '../secrets.ts';
import { addressOf, tokenOf } from './callers.ts';
import { answerOnce, idempotencyKeyOf } from './idempotency.ts';
import { ERROR_REPLIES, jsonSchemaOf, type SchemaTypes } from './json-schema.ts';
import type { Services } from './services.ts';

type RoomRequest = FastifyRequest<{ Params: Infer<typeof ROOM_PARAMS> }>;

const WRITE = { params: jsonSchemaOf(ROOM_PARAMS), headers: jsonSchemaOf(WRITE_HEADERS) };

const BY_A_PLAYER = {
  ...WRITE,
  security: [{ seat: [] }],
  response: { 200: jsonSchemaOf(ROOM_REPLY), ...ERROR_REPLIES },
};

const SEATS = {
  ...WRITE,
  summary: 'Take the next seat of a duel',
  description: 'Seat 0 moves first, and a third caller gets 409. Keep the token: it is the seat.',
  body: jsonSchemaOf(SEAT_BODY),
  response: { 201: jsonSchemaOf(SEAT_REPLY), ...ERROR_REPLIES },
};

const MOVES = {
  ...BY_A_PLAYER,
  summary: 'Make a move in a duel, after which one generation runs',
  description: 'Out of turn it gets 409, and an illegal move gets 422.',
  body: jsonSchemaOf(MOVE_BODY),
};

const RESIGN = {
  ...BY_A_PLAYER,
  summary: 'Give up the game, in or out of turn. The other seat wins',
};

const REMATCH = {
  ...BY_A_PLAYER,
  summary: 'Ask for another game, with the sides swapped. It begins when both seats have asked',
};

export function addDuelRoutes(api: FastifyInstance, services: Services): void {
  const { directory, callers, store } = services;
  const typed = api.withTypeProvider<SchemaTypes>();

  const open = (request: RoomRequest): Promise<LiveRoom> =>
    directory.open(request.params.room, addressOf(request));

  /** Resolves once `counted` holds, which after an earlier try it may already. */
  async function submit(
    request: RoomRequest,
    live: LiveRoom,
    entry: DuelEntry,
    counted: (duel: RoomDuel) => boolean,
  ): Promise<void> {
    if (counted(duelIn(live.replica.room))) return;
    const address = addressOf(request);
    const sender = { address, rateLimit: callers.rateLimitOf(address) };
    await live.append(await live.admit(entry, sender));
    if (counted(duelIn(live.replica.room))) return;
    checkDuelEntry(entry, live.replica.room);
    throw new HttpError(409, 'another request came first');
  }

  /** The two seats may well choose the same keys. */
  function asPlayer<Answer>(
    request: RoomRequest,
    work: (live: LiveRoom, holder: string) => Promise<Answer>,
  ): Promise<Answer> {
    const holder = digestOf(tokenOf(request) ?? '');
    const scope = `${request.params.room} ${holder}`;
    return answerOnce(store, request, scope, async () => work(await open(request), holder));
  }

  typed.post('/rooms/:room/seats', { schema: SEATS }, async (request, reply) => {
    // As for an owner's token, the store has the salt but not the key.
    const tokenFrom = (salt: string): string =>
      request.body.token ?? digestOf(`${salt} ${idempotencyKeyOf(request)}`);
    const scope = `${request.params.room} ${addressOf(request)}`;
    const { seat, salt } = await answerOnce(store, request, scope, async ({ firstChoices }) => {
      const live = await open(request);
      const salt = await firstChoices(randomUUID());
      const holder = digestOf(tokenFrom(salt));
      const entry = { type: 'seat', holder, name: printable(request.body.name ?? '') } as const;
      await submit(request, live, entry, ({ seats }) =>
        seats.some((seat) => seat.holder === holder && (!entry.name || seat.name === entry.name)),
      );
      return { seat: seatOf(duelIn(live.replica.room), holder)!, salt };
    });
    return reply.code(201).send({ seat, token: tokenFrom(salt) });
  });

  typed.post('/rooms/:room/moves', { schema: MOVES }, (request) =>
    asPlayer(request, async (live, holder) => {
      const move = moveOf(request.body);
      const { round } = duelIn(live.replica.room);
      const { generation = live.replica.room.generation } = request.body;
      const key = idempotencyKeyOf(request) ?? randomUUID();
      const id = digestOf(JSON.stringify([holder, key, move]));
      const entry = { type: 'move', holder, round, generation, move, id } as const;
      await submit(request, live, entry, ({ moveIds }) => moveIds.includes(id));
      return describeRoom(live.replica.id, live.replica.room);
    }),
  );

  typed.post('/rooms/:room/resign', { schema: RESIGN }, (request) =>
    asPlayer(request, async (live, holder) => {
      const { round } = duelIn(live.replica.room);
      await submit(request, live, { type: 'resign', holder, round }, (duel) => {
        const seat = seatOf(duel, holder);
        return seat !== undefined && duel.game.resigned === sideOfSeat(duel, seat);
      });
      return describeRoom(live.replica.id, live.replica.room);
    }),
  );

  typed.post('/rooms/:room/rematch', { schema: REMATCH }, (request) =>
    asPlayer(request, async (live, holder) => {
      const { round } = duelIn(live.replica.room);
      const { opening } = newGame(Math.random);
      await submit(
        request,
        live,
        { type: 'rematch', holder, round, opening },
        (duel) =>
          duel.round > round ||
          duel.seats.some((seat) => seat.holder === holder && seat.wantsRematch),
      );
      return describeRoom(live.replica.id, live.replica.room);
    }),
  );
}

function moveOf({ kill, birth, pay, pass }: MoveBody): Move {
  if ([kill, birth, pass].filter(Boolean).length !== 1 || (pay && !birth)) {
    throw new HttpError(400, 'a move is one of "kill", "birth" with "pay", and "pass"');
  }
  if (kill) return { kill };
  return birth ? { birth, pay: pay ?? [] } : PASS;
}
