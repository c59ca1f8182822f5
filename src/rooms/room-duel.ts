// The part of the reducer for a room that holds a duel. Two servers may each find a move in order
// at the same moment, so it is here, in the order of the log, that seats and turns are decided.

import * as v from 'valibot';
import type { Infer } from '../core/schema.ts';
import { HEIGHT, otherSide, ownerOf, SQUARES, WIDTH, type Side } from '../duel/board.ts';
import {
  faultOf,
  GAME,
  positionOf,
  resultOf,
  SIDE_COLOURS,
  sideToMove,
  withMove,
  type Game,
} from '../duel/game.ts';
import { ColourBoard } from '../engines/colour/colour-board.ts';
import { inkOf } from '../engines/colour/ink.ts';
import type { DuelEntry } from './log-entries.ts';

/** A player keeps theirs from one game to the next, while the sides are swapped. */
export type Seat = 0 | 1;

export const ROOM_DUEL = v.object({
  game: GAME,
  /** How many games came before this one. */
  round: v.number(),
  /** Those that are taken. A `holder` is the digest of the seat's token. */
  seats: v.array(v.object({ holder: v.string(), name: v.string(), wantsRematch: v.boolean() })),
  /** The `id` of each move's entry, by which a server learns whether its own counted. */
  moveIds: v.array(v.string()),
});
export type RoomDuel = Infer<typeof ROOM_DUEL>;

export interface DuelRefusal {
  /** The author has no seat; or it is not the moment for this; or the move is against the rules. */
  readonly kind: 'unseated' | 'untimely' | 'illegal';
  readonly reason: string;
}

export function newRoomDuel(game: Game): RoomDuel {
  return { game, round: 0, seats: [], moveIds: [] };
}

export function seatOf({ seats }: RoomDuel, holder: string): Seat | undefined {
  const seat = seats.findIndex((each) => each.holder === holder);
  return seat < 0 ? undefined : (seat as Seat);
}

export function sideOfSeat({ round }: Pick<RoomDuel, 'round'>, seat: Seat): Side {
  return round % 2 === 0 ? seat : otherSide(seat);
}

/** A swap is its own inverse. */
export function seatOfSide(duel: Pick<RoomDuel, 'round'>, side: Side): Seat {
  return sideOfSeat(duel, side);
}

/** Why an entry would count for nothing; nothing, if it would count. */
export function refusalOf(duel: RoomDuel, entry: DuelEntry): DuelRefusal | undefined {
  const untimely = (reason: string): DuelRefusal => ({ kind: 'untimely', reason });
  const seat = seatOf(duel, entry.holder);
  if (entry.type === 'seat') {
    return seat === undefined && duel.seats.length === 2
      ? untimely('both seats are taken')
      : undefined;
  }
  if (seat === undefined) return { kind: 'unseated', reason: "this needs a seat's token" };
  const position = positionOf(duel.game);
  if (entry.round !== duel.round) return untimely('another game has begun');
  if (entry.type === 'rematch') {
    return resultOf(position) ? undefined : untimely('the game is not over');
  }
  if (resultOf(position)) return untimely('the game is over');
  if (entry.type === 'resign') {
    return duel.seats.length < 2 ? untimely('the other seat is still free') : undefined;
  }
  if (sideOfSeat(duel, seat) !== sideToMove(position)) return untimely('it is not your turn');
  if (entry.generation !== position.generation) {
    return untimely(`the board is at generation ${position.generation}, not ${entry.generation}`);
  }
  const reason = faultOf(position, entry.move);
  return reason === undefined ? undefined : { kind: 'illegal', reason };
}

export function afterEntry(duel: RoomDuel, entry: DuelEntry): RoomDuel {
  if (refusalOf(duel, entry)) return duel;
  const { holder } = entry;
  switch (entry.type) {
    case 'seat': {
      const { name } = entry;
      if (seatOf(duel, holder) === undefined) {
        return { ...duel, seats: [...duel.seats, { holder, name, wantsRematch: false }] };
      }
      const seats = duel.seats.map((seat) =>
        seat.holder === holder && name ? { ...seat, name } : seat,
      );
      return { ...duel, seats };
    }
    case 'move':
      return {
        ...duel,
        game: withMove(duel.game, entry.move),
        moveIds: [...duel.moveIds, entry.id],
      };
    case 'resign':
      return { ...duel, game: { ...duel.game, resigned: sideOfSeat(duel, seatOf(duel, holder)!) } };
    case 'rematch': {
      const seats = duel.seats.map((seat) =>
        seat.holder === holder ? { ...seat, wantsRematch: true } : seat,
      );
      if (seats.filter((seat) => seat.wantsRematch).length < 2) return { ...duel, seats };
      return {
        ...newRoomDuel({ opening: entry.opening, moves: [] }),
        round: duel.round + 1,
        seats: seats.map((seat) => ({ ...seat, wantsRematch: false })),
      };
    }
  }
}

/** The board as any room has one, for the plain cells and the feed. */
export function colourBoardOf({ game }: RoomDuel): ColourBoard {
  const { board } = positionOf(game);
  const coloured = new ColourBoard(WIDTH, HEIGHT);
  for (const square of SQUARES) {
    const side = ownerOf(board, square);
    if (side !== undefined) coloured.fill([...square, 1], inkOf(SIDE_COLOURS[side]));
  }
  return coloured;
}

/** For the room's checksum: what an entry can change besides the cells. */
export function factsOf({ round, seats, game: { resigned } }: RoomDuel): number[] {
  const facts = [round, ...seats.map(({ wantsRematch }) => Number(wantsRematch))];
  return resigned === undefined ? facts : [...facts, resigned];
}
