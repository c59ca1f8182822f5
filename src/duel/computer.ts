import type { Random } from '../core/cells/soup.ts';
import { ownerOf, SQUARES } from './board.ts';
import { byValue, Judge, WIN, type Candidate } from './candidates.ts';
import { PASS, play, resultOf, type Move, type Position } from './game.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** How many kills the easy level looks at. */
const EASY_GLANCES = 2;

/** How many of the best moves are searched: at the root, and below it. */
const BREADTH = { root: 12, below: 5 };
/** The generations that the hard level may run for one move. */
const MOST_STEPS = 100_000;
/** With few cells left a round costs little, and the work alone would not end the search soon. */
const DEEPEST = 8;

/**
 * Chooses a move for the side whose turn it is. The search is bounded by work, so a position and a
 * seed give one move on any machine, unless a slow one says first that time is up.
 */
export function chooseMove(
  position: Position,
  level: Level,
  random: Random,
  isTimeUp: () => boolean = () => false,
): Move {
  switch (level) {
    case 'easy':
      return bestOfFewKills(position, EASY_GLANCES, random);
    case 'medium':
      return new Judge(1).candidates(position)[0]!.move;
    case 'hard':
      return new Search(isTimeUp).bestMove(position);
  }
}

/** As someone plays who taps a few cells, and keeps whichever gives the best preview. */
export function bestOfFewKills(position: Position, glances: number, random: Random): Move {
  const live = SQUARES.filter((square) => ownerOf(position.board, square) !== undefined);
  const kills = Array.from({ length: glances }, () => ({
    kill: live[Math.floor(random() * live.length)]!,
  }));
  const judge = new Judge(1);
  return [...kills, PASS].map((move) => judge.judge(position, move)).sort(byValue)[0]!.move;
}

/** Negamax with alpha-beta pruning over the best few candidates, one move deeper at a time. */
class Search {
  private readonly judge = new Judge(2);
  private isSpent = false;

  constructor(private readonly isTimeUp: () => boolean) {}

  bestMove(position: Position): Move {
    let ranked = this.judge.candidates(position).slice(0, BREADTH.root);
    for (
      let depth = 1;
      !this.isSpent && depth <= DEEPEST && Math.abs(ranked[0]!.value) < WIN;
      depth++
    ) {
      const searched: Candidate[] = [];
      let best = -Infinity;
      for (const candidate of ranked) {
        const value = this.valueOf(position, candidate, depth, best, Infinity);
        if (this.isSpent) break;
        searched.push({ move: candidate.move, value });
        best = Math.max(best, value);
      }
      // The best so far went first, so even a round that was cut short has a fair winner.
      if (searched.length > 0) ranked = searched.sort(byValue);
    }
    return ranked[0]!.move;
  }

  /** Exact between `least` and `most`; outside them, only a bound. */
  private valueOf(
    position: Position,
    { move, value }: Candidate,
    depth: number,
    least: number,
    most: number,
  ): number {
    if (depth === 0) return value;
    const next = play(position, move);
    if (resultOf(next)) return value;
    this.isSpent ||= this.judge.steps > MOST_STEPS || this.isTimeUp();
    if (this.isSpent) return value;
    let worst = Infinity;
    for (const reply of this.judge.candidates(next).slice(0, BREADTH.below)) {
      const bound = -Math.min(most, worst);
      worst = Math.min(worst, -this.valueOf(next, reply, depth - 1, bound, -least));
      if (worst <= least) break;
    }
    return worst;
  }
}
