import { seededRandom, type Random } from '../src/core/cells/soup.ts';
import { ownerOf, SQUARES, type Side } from '../src/duel/board.ts';
import { bestOfFewKills, chooseMove, type Level } from '../src/duel/computer.ts';
import {
  faultOf,
  newGame,
  PASS,
  play,
  positionOf,
  resultOf,
  sideToMove,
  type Move,
  type Position,
} from '../src/duel/game.ts';

type Player = (position: Position, random: Random) => Move;

/** How many cells a beginner is taken to try before they confirm one. */
const BEGINNER_GLANCES = 8;

const computer =
  (level: Level): Player =>
  (position, random) =>
    chooseMove(position, level, random);

export const PLAYERS = {
  random: randomMove,
  /** A model, not a person: it never gives birth, and looks no further than the preview. */
  beginner: (position, random) => bestOfFewKills(position, BEGINNER_GLANCES, random),
  easy: computer('easy'),
  medium: computer('medium'),
  hard: computer('hard'),
} satisfies Record<string, Player>;

export type PlayerName = keyof typeof PLAYERS;

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
  moves: number;
}

/** Each opening is played twice, with the sides swapped. The tally is that of the first player. */
export function playMatch(player: Player, opponent: Player, games: number): Tally {
  const tally = { won: 0, drawn: 0, lost: 0, moves: 0 };
  for (let game = 0; game < games; game++) {
    const random = seededRandom(1 + (game >> 1));
    const side = (game % 2) as Side;
    let position = positionOf(newGame(random));
    while (!resultOf(position)) {
      const move = (sideToMove(position) === side ? player : opponent)(position, random);
      const fault = faultOf(position, move);
      if (fault) throw new Error(`an illegal move in game ${game}: ${fault}`);
      position = play(position, move);
    }
    const { winner } = resultOf(position)!;
    tally[winner === undefined ? 'drawn' : winner === side ? 'won' : 'lost']++;
    tally.moves += position.generation;
  }
  return tally;
}

/** Any square: a live one is killed, and an empty one gets a birth if that can be paid for. */
function randomMove(position: Position, random: Random): Move {
  const take = <Item>(items: Item[]): Item =>
    items.splice(Math.floor(random() * items.length), 1)[0]!;
  const square = take([...SQUARES]);
  if (ownerOf(position.board, square) !== undefined) return { kill: square };
  const own = SQUARES.filter((each) => ownerOf(position.board, each) === sideToMove(position));
  return own.length < 2 ? PASS : { birth: square, pay: [take(own), take(own)] };
}
