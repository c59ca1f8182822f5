// Life is hard to see ahead in, so every try teaches something, and hints lead all the way.

import { Field } from './field.ts';
import type { Puzzle } from './generator.ts';
import { judgeOf } from './goal.ts';
import type { DayProgress } from './progress.ts';
import {
  afterTaps,
  columnOf,
  distanceBetween,
  rowOf,
  SIDE,
  squareAt,
  type Square,
} from './squares.ts';

/** A tap is one of the solution's, or touches one by a side or a corner, or neither. */
export type Clue = 'right' | 'near' | 'far';

export function clueFor({ solution }: Puzzle, tap: Square): Clue {
  if (solution.includes(tap)) return 'right';
  return solution.some((square) => distanceBetween(square, tap) === 1) ? 'near' : 'far';
}

/** By how many cells these taps miss the goal. */
export function missOfTry({ live, goal }: Puzzle, taps: readonly Square[]): number {
  return judgeOf(goal)(Field.of(afterTaps(live, taps)));
}

/** What the first generation will bring, with these taps made. */
export function changesOf(
  { live }: Puzzle,
  taps: readonly Square[],
): { dying: Square[]; born: Square[] } {
  const now = afterTaps(live, taps);
  const next = Field.of(now).advance(1).squares();
  return {
    dying: now.filter((square) => !next.includes(square)),
    born: next.filter((square) => !now.includes(square)),
  };
}

/** All that tries and hints have told. */
export function knownClues(puzzle: Puzzle, { tries, revealed }: DayProgress): Map<Square, Clue> {
  return new Map([...tries.flat(), ...revealed].map((tap) => [tap, clueFor(puzzle, tap)]));
}

/** The taps of the solution that are not yet known. */
export function tapsToFind(puzzle: Puzzle, progress: DayProgress): Square[] {
  const known = knownClues(puzzle, progress);
  return puzzle.solution.filter((square) => !known.has(square));
}

/** A hint first narrows a tap down to nine squares, and the next gives it away. */
export function withHint(puzzle: Puzzle, progress: DayProgress): DayProgress {
  const [tap] = tapsToFind(puzzle, progress);
  if (tap === undefined || progress.solvedOn) return progress;
  return progress.narrowed.includes(tap)
    ? { ...progress, revealed: [...progress.revealed, tap] }
    : { ...progress, narrowed: [...progress.narrowed, tap] };
}

/** The middle of the 3 × 3 squares that a hint has shown, while their tap is still to be found. */
export function hintedArea(puzzle: Puzzle, progress: DayProgress): Square | undefined {
  const tap = tapsToFind(puzzle, progress).find((square) => progress.narrowed.includes(square));
  if (tap === undefined) return undefined;
  // Shifted by what no player would work out, or the tap would always be in the middle.
  const shift = puzzle.live.reduce((sum, square) => sum + square, tap);
  const within = (at: number, by: number): number =>
    Math.min(Math.max(at + (by % 3) - 1, 1), SIDE - 2);
  return squareAt(within(columnOf(tap), shift), within(rowOf(tap), Math.floor(shift / 3)));
}
