// The moves that are worth a search. There are some 60,000 ways to give birth and pay for it, but
// cells that are far apart do not affect each other. So each square is judged alone, and only the
// best births are paired with the cells that are cheapest to lose.

import {
  cellsOf,
  otherSide,
  ownerOf,
  put,
  SQUARES,
  step,
  type Side,
  type Square,
} from './board.ts';
import { boardWith, MOST_MOVES, PASS, sideToMove, type Move, type Position } from './game.ts';

export interface Candidate {
  readonly move: Move;
  /** To the side that makes it. */
  readonly value: number;
}

/** A game that is won is worth this, and any other less. */
export const WIN = 2;

const BIRTHS_PAIRED = 4;
const PAYMENTS_PAIRED = 4;
/** Without it, a lead of 2 cells to 1 would be worth as much as one of 40 to 20. */
const CAUTION = 8;

/** Judges moves by how the board would stand some generations on, if nobody moved again. */
export class Judge {
  /** How many generations it has run: a measure of work that is the same on every machine. */
  steps = 0;

  constructor(private readonly generations: number) {}

  /** The best first. */
  candidates(position: Position): Candidate[] {
    const side = sideToMove(position);
    const candidates = [this.judge(position, PASS)];
    const births: { square: Square; value: number }[] = [];
    const payments: typeof births = [];
    for (const square of SQUARES) {
      const owner = ownerOf(position.board, square);
      if (owner === undefined && !hasNeighbour(position, square)) continue;
      const board = position.board.slice();
      put(board, square, owner === undefined ? side : undefined);
      const value = this.valueAfterLife(board, position);
      if (owner === undefined) births.push({ square, value });
      else candidates.push({ move: { kill: square }, value });
      if (owner === side) payments.push({ square, value });
    }

    const cheapest = payments.sort(byValue).slice(0, PAYMENTS_PAIRED);
    for (const { square: birth } of births.sort(byValue).slice(0, BIRTHS_PAIRED)) {
      for (const [at, first] of cheapest.entries()) {
        for (const second of cheapest.slice(at + 1)) {
          candidates.push(this.judge(position, { birth, pay: [first.square, second.square] }));
        }
      }
    }
    return candidates.sort(byValue);
  }

  judge(position: Position, move: Move): Candidate {
    return { move, value: this.valueAfterLife(boardWith(position, move), position) };
  }

  /** The mean over the generations, as the other side's move makes the later ones less sure. */
  private valueAfterLife(board: number[], position: Position): number {
    const side = sideToMove(position);
    const generations = Math.min(this.generations, MOST_MOVES - position.generation);
    let sum = 0;
    for (let run = 1; run <= generations; run++) {
      step(board);
      this.steps++;
      const isLast = position.generation + run === MOST_MOVES;
      const value = valueOf(board, side, isLast);
      if (run === 1 && Math.abs(value) === WIN) return value;
      sum += Math.max(Math.min(value, 1), -1);
    }
    return sum / generations;
  }
}

export function byValue(one: { value: number }, other: { value: number }): number {
  return other.value - one.value;
}

function valueOf(board: number[], side: Side, isLast: boolean): number {
  const mine = cellsOf(board, side);
  const theirs = cellsOf(board, otherSide(side));
  if (isLast || mine === 0 || theirs === 0) return WIN * Math.sign(mine - theirs);
  return (mine - theirs) / (mine + theirs + CAUTION);
}

/** A cell that is born with none dies at once, and changes nothing. */
function hasNeighbour({ board }: Position, [x, y]: Square): boolean {
  const rows = (board[y - 1] ?? 0) | board[y]! | (board[y + 1] ?? 0);
  return (rows & ((0b111 << x) >> 1)) !== 0;
}
