// The rules of Duel. A game is plain data, its opening and its moves; all else follows from those.

import * as v from 'valibot';
import type { Random } from '../core/cells/soup.ts';
import type { Infer } from '../core/schema.ts';
import {
  cellsOf,
  EMPTY_BOARD,
  HEIGHT,
  isOnBoard,
  isSameSquare,
  otherSide,
  ownerOf,
  put,
  SQUARES,
  step,
  WIDTH,
  type Board,
  type Side,
  type Square,
} from './board.ts';

const STARTING_CELLS = 32;
export const MOST_MOVES = 60;
/** How many of their own cells a player pays for a birth. */
export const BIRTH_PRICE = 2;

/** As the API spells them. */
export const SIDE_COLOURS = ['#e8590c', '#1c7ed6'] as const;

const INTEGER = v.pipe(v.number(), v.integer());
export const SQUARE = v.strictTuple([INTEGER, INTEGER]);

export const MOVE = v.union([
  v.object({ kill: SQUARE }),
  v.object({ birth: SQUARE, pay: v.array(SQUARE) }),
  v.object({ pass: v.literal(true) }),
]);
export type Move = Infer<typeof MOVE>;

export const PASS: Move = { pass: true };

export const GAME = v.object({
  /** The cells of side 0. Those of side 1 are the same, turned by half. */
  opening: v.array(SQUARE),
  moves: v.array(MOVE),
  /** The side that gave up after those moves. */
  resigned: v.optional(v.picklist([0, 1])),
});
export type Game = Infer<typeof GAME>;

export interface Position {
  readonly board: Board;
  /** The moves that have been made, and so the generations that have run. */
  readonly generation: number;
  readonly resigned?: Side;
}

export interface Result {
  /** Absent for a draw. */
  readonly winner?: Side;
  /** A side has no cells left, the last move has been made, or a side gave up. */
  readonly reason: 'extinction' | 'count' | 'resignation';
}

export function newGame(random: Random): Game {
  const topHalf = SQUARES.slice(0, SQUARES.length / 2);
  const opening = Array.from({ length: STARTING_CELLS }, (): Square => {
    const [square] = topHalf.splice(Math.floor(random() * topHalf.length), 1);
    return random() < 0.5 ? square! : halfTurn(square!);
  });
  return { opening, moves: [] };
}

export function withMove(game: Game, move: Move): Game {
  return { opening: game.opening, moves: [...game.moves, move] };
}

/** The position after so many of the game's moves; by default, all. */
export function positionOf(
  { opening, moves, resigned }: Game,
  generation = moves.length,
): Position {
  const board = [...EMPTY_BOARD];
  for (const square of opening) {
    put(board, square, 0);
    put(board, halfTurn(square), 1);
  }
  const position = moves.slice(0, generation).reduce(play, { board, generation: 0 });
  return resigned === undefined || generation < moves.length ? position : { ...position, resigned };
}

export function sideToMove({ generation }: Pick<Position, 'generation'>): Side {
  return (generation % 2) as Side;
}

export function scoreOf({ board }: Position): [number, number] {
  return [cellsOf(board, 0), cellsOf(board, 1)];
}

/** Nothing while the game goes on. */
export function resultOf(position: Position): Result | undefined {
  const { resigned } = position;
  if (resigned !== undefined) return { winner: otherSide(resigned), reason: 'resignation' };
  const [first, second] = scoreOf(position);
  const isExtinct = first === 0 || second === 0;
  if (!isExtinct && position.generation < MOST_MOVES) return undefined;
  const reason = isExtinct ? 'extinction' : 'count';
  return first === second ? { reason } : { winner: first > second ? 0 : 1, reason };
}

/** Why the side to move may not make this move; nothing, if it may. */
export function faultOf(position: Position, move: Move): string | undefined {
  const { board } = position;
  if (resultOf(position)) return 'the game is over';
  const stray = squaresOf(move).find((square) => !isOnBoard(square));
  if (stray) return `${stray} is off the board, which is ${WIDTH}×${HEIGHT}`;
  if ('kill' in move && ownerOf(board, move.kill) === undefined) {
    return `there is no cell to kill at ${move.kill}`;
  }
  if (!('birth' in move)) return undefined;
  if (ownerOf(board, move.birth) !== undefined) return `${move.birth} is not empty`;
  if (move.pay.length !== BIRTH_PRICE || isSameSquare(move.pay[0]!, move.pay[1]!)) {
    return 'a birth is paid for with two different cells';
  }
  const unowned = move.pay.find((square) => ownerOf(board, square) !== sideToMove(position));
  return unowned && `you have no cell at ${unowned} to pay with`;
}

/** Makes a legal move, and runs the generation that follows it. */
export function play(position: Position, move: Move): Position {
  const board = boardWith(position, move);
  step(board);
  return { board, generation: position.generation + 1 };
}

/** The board once the move is made, before Life has run. */
export function boardWith(position: Position, move: Move): number[] {
  const board = position.board.slice();
  if ('kill' in move) put(board, move.kill);
  if ('birth' in move) {
    put(board, move.birth, sideToMove(position));
    for (const square of move.pay) put(board, square);
  }
  return board;
}

/** Those that a move changes. */
export function squaresOf(move: Move): Square[] {
  if ('kill' in move) return [move.kill];
  return 'birth' in move ? [move.birth, ...move.pay] : [];
}

/** By how many cells a side is ahead. */
export function leadOf(board: Board, side: Side): number {
  return cellsOf(board, side) - cellsOf(board, otherSide(side));
}

/** Whether a game that was read from somewhere could have been played. */
export function isPlayable(game: Game): boolean {
  return (
    game.opening.every(isOnBoard) &&
    scoreOf(positionOf(game, 0)).every((cells) => cells === STARTING_CELLS) &&
    game.moves.every((move, at) => !faultOf(positionOf(game, at), move))
  );
}

function halfTurn([x, y]: Square): Square {
  return [WIDTH - 1 - x, HEIGHT - 1 - y];
}
