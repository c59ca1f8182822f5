// What a server takes from its clients, with the limits, and what its REST calls and feed answer.
// The server's checks and its OpenAPI document are made from these; the app uses only their types.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { SQUARE } from '../duel/game.ts';
import { LONGEST_NAME, MOST_SPANS, RATIONS, ROOM_SIDES, ROOM_SPEEDS } from './limits.ts';
import { SIMPLE_CONTROL } from './log-entries.ts';
import { BEFORE_CLEAR, BEFORE_RESTORE, CHECKPOINT } from './standing.ts';

function described<T>(schema: v.GenericSchema<T>, description: string): v.GenericSchema<T> {
  return v.pipe(schema, v.description(description));
}

function between({ least, most }: { least: number; most: number }): v.GenericSchema<number> {
  return v.pipe(INTEGER, v.minValue(least), v.maxValue(most));
}

function spans(most: number): v.GenericSchema<[number, number, number][]> {
  const part = v.pipe(INTEGER, v.minValue(0));
  const list = v.pipe(v.array(v.strictTuple([part, part, part])), v.maxLength(most));
  return described(list, 'Rows of adjacent cells, each [x, y, length]');
}

export const COLOUR_PATTERN = /^#[0-9a-fA-F]{6}$/;

const INTEGER = v.pipe(v.number(), v.integer());
const TEXT = v.pipe(v.string(), v.maxLength(200));
const KEY = v.pipe(TEXT, v.minLength(1));
const NAME = v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_NAME));
const COLOUR = v.pipe(v.string(), v.regex(COLOUR_PATTERN));
const SIDE = between(ROOM_SIDES);
const GAME_NAME = v.picklist(['duel']);
const SEAT = v.picklist([0, 1]);
const SPEED = described(between(ROOM_SPEEDS), 'Generations a second');
const RATION = described(between(RATIONS), 'How many cells each player may change');
const MAJORITY = described(
  v.boolean(),
  'A newborn takes the colour of most of its parents, and not their mean',
);

// The lockstep socket

const HELLO = v.object({
  type: v.literal('hello'),
  version: INTEGER,
  /** A secret, by which the server knows an action that is sent again: see `newClientId`. */
  client: KEY,
  /** Without one, the client only watches. */
  player: v.optional(v.object({ name: NAME, colour: COLOUR })),
  token: v.optional(TEXT),
});
export type Hello = Infer<typeof HELLO>;

export const TO_SERVER = v.variant('type', [
  HELLO,
  v.object({
    type: v.literal('act'),
    /** Goes up with each of a client's actions. */
    counter: between({ least: 1, most: 2 ** 32 }),
    action: v.variant('type', [
      v.object({ type: v.literal('paint'), live: spans(MOST_SPANS), dead: spans(MOST_SPANS) }),
      v.object({ type: v.literal('speed'), speed: SPEED }),
      SIMPLE_CONTROL,
    ]),
  }),
]);
export type ToServer = Infer<typeof TO_SERVER>;

// REST requests

export const ROOM_PARAMS = v.object({ room: TEXT });

export const WRITE_HEADERS = v.looseObject({
  'idempotency-key': v.optional(
    described(KEY, 'A request that is repeated with the same key within an hour is done once'),
  ),
});

const ROOM_SETTINGS = v.object({
  name: NAME,
  rule: TEXT,
  width: SIDE,
  height: SIDE,
  wrap: v.boolean(),
  speed: SPEED,
  running: v.boolean(),
  locked: v.boolean(),
});

export const NEW_ROOM_BODY = v.partial(
  v.object({
    ...ROOM_SETTINGS.entries,
    size: described(SIDE, 'Both width and height'),
    live: spans(ROOM_SIDES.most ** 2 / 2),
    color: described(COLOUR, 'Of the cells in "live"'),
    majority: MAJORITY,
    ration: RATION,
    game: described(
      GAME_NAME,
      'A game sets up its own board, so it takes no other field but "name"',
    ),
  }),
);
export type NewRoomBody = Infer<typeof NEW_ROOM_BODY>;

const ANY_COLOUR = v.optional(described(COLOUR, 'By default, a random one'));

export const SPEED_BODY = v.object({ speed: SPEED });
export const REVERSE_BODY = v.object({ x: INTEGER, y: INTEGER, color: ANY_COLOUR });
export const PATTERN_BODY = v.object({
  name: described(TEXT, 'Such as "glider"'),
  color: ANY_COLOUR,
});

export const WATCH_ONLY_BODY = v.object({ watchOnly: v.boolean() });
export const RATION_BODY = v.object({
  cells: v.optional(described(RATION, 'Without it, there is no ration')),
});
export const PLAYER_BODY = v.object({
  id: v.optional(described(KEY, 'That of a browser. A player without one is known by the colour')),
  name: v.optional(NAME),
  color: COLOUR,
});
export const NEW_CHECKPOINT_BODY = v.object({ name: v.optional(NAME) });
export const CHECKPOINT_BODY = v.object({
  checkpoint: described(
    KEY,
    `Its id. "${BEFORE_CLEAR}" is the board before it was last cleared, and "${BEFORE_RESTORE}" before it was last put back`,
  ),
});

export const SEAT_BODY = v.partial(
  v.object({
    name: NAME,
    token: described(
      v.pipe(TEXT, v.regex(/^[\w-]{20,}$/)),
      'A secret of your own for the seat. Asking again with it gives the same seat, under any new name',
    ),
  }),
);
export type SeatBody = Infer<typeof SEAT_BODY>;

const MOVE_FIELDS = v.partial(
  v.object({
    kill: described(SQUARE, 'Any live cell, as [x, y]'),
    birth: described(SQUARE, 'An empty square, as [x, y]'),
    pay: described(v.array(SQUARE), 'For a birth: two of your own cells'),
    pass: v.literal(true),
  }),
);

export const MOVE_BODY = v.object({
  ...MOVE_FIELDS.entries,
  generation: v.optional(described(INTEGER, 'The move gets 409 unless the board is at this one')),
});
export type MoveBody = Infer<typeof MOVE_BODY>;

// REST replies

export const SERVER_REPLY = v.object({
  wire: described(INTEGER, 'The version of the lockstep socket'),
  network: described(
    v.array(TEXT),
    'For a caller on loopback: where other devices can reach the server',
  ),
});
export type ServerReply = Infer<typeof SERVER_REPLY>;

/** What a room that holds a duel says besides. Its lists of two are by seat. */
const DUEL_FIELDS = v.object({
  game: GAME_NAME,
  round: described(INTEGER, 'How many games came before this one. In an odd one, seat 1 begins'),
  seats: described(INTEGER, 'How many are taken'),
  colors: described(v.array(COLOUR), "Of each seat's cells"),
  turn: described(v.nullable(SEAT), 'The seat that is to move; null once the game is over'),
  score: described(v.array(INTEGER), 'How many cells each seat has'),
  result: v.nullable(
    v.object({
      winner: described(v.nullable(SEAT), 'Null for a draw'),
      reason: v.picklist(['extinction', 'count', 'resignation']),
    }),
  ),
  moves: v.array(MOVE_FIELDS),
  rematch: described(v.array(SEAT), 'The seats that have asked for one'),
});
export type DuelFields = Infer<typeof DUEL_FIELDS>;

export const SEAT_REPLY = v.object({ seat: SEAT, token: TEXT });
export type SeatReply = Infer<typeof SEAT_REPLY>;

export const ROOM_REPLY = v.object({
  id: TEXT,
  ...ROOM_SETTINGS.entries,
  generation: INTEGER,
  population: INTEGER,
  majority: v.optional(MAJORITY),
  scores: v.optional(
    described(
      v.array(v.object({ color: COLOUR, cells: INTEGER })),
      'With majority colours: the leaders, the first first',
    ),
  ),
  ration: v.optional(RATION),
  watchOnly: v.optional(v.boolean()),
  ...v.partial(DUEL_FIELDS).entries,
});
export type RoomReply = Infer<typeof ROOM_REPLY>;

export const PLAYERS_REPLY = v.object({
  count: described(INTEGER, 'How many are here. Only the first are listed'),
  players: v.array(PLAYER_BODY),
  sentAway: v.array(PLAYER_BODY),
});

export const CHECKPOINTS_REPLY = v.object({ checkpoints: v.array(CHECKPOINT) });

export const NEW_ROOM_REPLY = v.object({ ...ROOM_REPLY.entries, token: TEXT });
export type NewRoomReply = Infer<typeof NEW_ROOM_REPLY>;

export const ACTION_REPLY = described(
  v.object({
    seq: described(INTEGER, "Its place in the room's log"),
    generation: v.optional(INTEGER),
    running: v.optional(v.boolean()),
    x: v.optional(INTEGER),
    y: v.optional(INTEGER),
    color: v.optional(COLOUR),
    checkpoint: v.optional(described(TEXT, "A new checkpoint's id")),
    left: v.optional(
      described(INTEGER, "Of a ration: the cells that the caller's address has left"),
    ),
  }),
  'Durable, and visible to the next read on any server',
);
export type ActionReply = Infer<typeof ACTION_REPLY>;

export const BOARD_REPLY = v.object({
  generation: INTEGER,
  running: v.boolean(),
  width: SIDE,
  height: SIDE,
  cells: v.array(v.object({ x: INTEGER, y: INTEGER, color: COLOUR })),
});
export type BoardReply = Infer<typeof BOARD_REPLY>;

export const ERROR_REPLY = described(
  v.object({ statusCode: INTEGER, error: TEXT, message: v.string() }),
  'Refused; the message says why',
);

// The feed

export const FEED_VERSION = 1;

export const FEED_MESSAGE = v.variant('type', [
  v.object({
    type: v.literal('snapshot'),
    version: v.literal(FEED_VERSION),
    ...BOARD_REPLY.entries,
  }),
  v.object({
    type: v.literal('changes'),
    generation: INTEGER,
    running: v.boolean(),
    /** One that has died has no colour. */
    cells: v.array(v.object({ x: INTEGER, y: INTEGER, color: v.nullable(COLOUR) })),
  }),
]);
export type FeedMessage = Infer<typeof FEED_MESSAGE>;
