// A room as JSON or as text, for clients that do not run the reducer.

import { positionOf, resultOf, scoreOf, SIDE_COLOURS, sideToMove } from '../../duel/game.ts';
import type { ColourBoard } from '../../engines/colour/colour-board.ts';
import { NO_INK } from '../../engines/colour/ink.ts';
import type { BoardReply, DuelFields, FeedMessage, RoomReply } from '../../rooms/api-schemas.ts';
import { seatOfSide, sideOfSeat, type RoomDuel } from '../../rooms/room-duel.ts';
import type { Room } from '../../rooms/room.ts';
import { scoresOf } from '../../rooms/scores.ts';
import type { Supervision } from '../stores/records.ts';

const DIGITS = Buffer.from('0123456789abcdef');
const LONGEST_CELL = '{"x":9999,"y":9999,"color":"#rrggbb"},'.length;
const LIVE_END = Buffer.from('"},');

/** Shared by every board, as a list is copied out before the next is begun. */
let sharedBytes = Buffer.alloc(0);

/** The fields of a message that come before its cells. */
type Heading<Message> = Message extends unknown ? Omit<Message, 'cells'> : never;

export function describeRoom(id: string, room: Room, supervision?: Supervision): RoomReply {
  const { generation, board, duel, majority } = room;
  const population = board.population();
  return {
    id,
    ...room.settings(),
    generation,
    population,
    ...(majority && {
      scores: scoresOf(board).map(({ colour, cells }) => ({ color: colour, cells })),
    }),
    ...(supervision?.ration && { ration: supervision.ration }),
    ...(supervision?.watchOnly && { watchOnly: true }),
    ...(duel && describeDuel(duel)),
  };
}

function describeDuel(duel: RoomDuel): DuelFields {
  const position = positionOf(duel.game);
  const [score, result] = [scoreOf(position), resultOf(position)];
  const sides = [sideOfSeat(duel, 0), sideOfSeat(duel, 1)];
  const winner = result?.winner === undefined ? null : seatOfSide(duel, result.winner);
  return {
    game: 'duel',
    round: duel.round,
    seats: duel.seats.length,
    colors: sides.map((side) => SIDE_COLOURS[side]),
    turn: result ? null : seatOfSide(duel, sideToMove(position)),
    score: sides.map((side) => score[side]),
    result: result ? { winner, reason: result.reason } : null,
    moves: duel.game.moves,
    rematch: ([0, 1] as const).filter((seat) => duel.seats[seat]?.wantsRematch),
  };
}

/** As JSON: the `heading`'s fields, and `{generation, running, width, height, cells}`. */
export function boardAsJson(
  { generation, running, board }: Room,
  heading?: Omit<FeedMessage & { type: 'snapshot' }, keyof BoardReply>,
): Buffer {
  const { width, height } = board;
  return withCells({ ...heading, generation, running, width, height }, cellsAsJson(board).list);
}

export function withCells(fields: Heading<BoardReply | FeedMessage>, list: Buffer): Buffer {
  const opening = `${JSON.stringify(fields).slice(0, -1)},"cells":[`;
  return Buffer.concat([Buffer.from(opening), list, Buffer.from(']}')]);
}

/**
 * The live cells, or those that have changed since `before`, as `{x, y, color}` with commas between.
 * It is written by hand, as an object for each cell of a crowded board holds up every other room.
 */
export function cellsAsJson(
  { width, height, inks }: ColourBoard,
  before?: ColourBoard,
): { count: number; list: Buffer } {
  if (sharedBytes.length < inks.length * LONGEST_CELL) {
    sharedBytes = Buffer.alloc(inks.length * LONGEST_CELL);
  }
  const bytes = sharedBytes;
  const openings = Array.from({ length: width }, (_, x) => Buffer.from(`{"x":${x}`));
  let count = 0;
  let end = 0;
  for (let y = 0, at = 0; y < height; y++) {
    const live = Buffer.from(`,"y":${y},"color":"#`);
    const dead = Buffer.from(`,"y":${y},"color":null},`);
    for (let x = 0; x < width; x++, at++) {
      const ink = inks[at]!;
      if (ink === (before ? before.inks[at] : NO_INK)) continue;
      count++;
      end = put(bytes, put(bytes, end, openings[x]!), ink ? live : dead);
      if (!ink) continue;
      for (let shift = 20; shift >= 0; shift -= 4) bytes[end++] = DIGITS[(ink >> shift) & 15]!;
      end = put(bytes, end, LIVE_END);
    }
  }
  return { count, list: Buffer.from(bytes.subarray(0, Math.max(end - 1, 0))) };
}

/** For a few bytes, a loop is faster than `set`. Gives where they end. */
function put(bytes: Buffer, start: number, piece: Buffer): number {
  for (let at = 0; at < piece.length; at++) bytes[start + at] = piece[at]!;
  return start + piece.length;
}

/** A grid of `.` and `o`, which `petri` reads. */
export function boardAsText(board: ColourBoard): string {
  let text = '';
  for (let y = 0; y < board.height; y++) {
    for (const ink of board.row(y)) text += ink ? 'o' : '.';
    text += '\n';
  }
  return text;
}
