import { Field } from './field.ts';
import { judgeOf, type Goal } from './goal.ts';
import { SQUARES, type Square } from './squares.ts';

export interface Solved {
  /** The fewest taps that meet the goal. */
  readonly par: number;
  /** Ways to do it in that many. The search ends at a second, which shows that there are several. */
  readonly solutions: readonly (readonly Square[])[];
}

/** Tries no tap, then every one, then every two, and so on. Nothing if `mostTaps` are too few. */
export function solve(live: readonly Square[], goal: Goal, mostTaps: number): Solved | undefined {
  const missOf = judgeOf(goal);
  const field = Field.of(live);
  const squares = SQUARES.length;
  const taps: Square[] = [];
  const solutions: Square[][] = [];
  const search = (from: Square, left: number): void => {
    if (left === 0) return void (missOf(field) === 0 && solutions.push([...taps]));
    for (let square = from; square < squares && solutions.length < 2; square++) {
      field.flip(square);
      taps.push(square);
      search(square + 1, left - 1);
      taps.pop();
      field.flip(square);
    }
  };
  for (let par = 0; par <= mostTaps; par++) {
    search(0, par);
    if (solutions.length > 0) return { par, solutions };
  }
  return undefined;
}
