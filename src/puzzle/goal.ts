import { Field } from './field.ts';
import type { Square } from './squares.ts';

/**
 * What must be so after some generations. `still`: nothing has changed. `vanish`: nothing is left.
 * `glider`: one glider is left, and nothing else. `match`: just the squares of `target` are alive.
 */
export interface Goal {
  readonly kind: 'still' | 'vanish' | 'glider' | 'match';
  readonly generations: number;
  readonly target?: readonly Square[];
}

const GLIDER_CELLS = 5;
const GLIDER_PERIOD = 4;

/** Gives a function that counts the cells by which a start misses the goal: none if it meets it. */
export function judgeOf({ kind, generations, target = [] }: Goal): (start: Field) => number {
  const [end, later, wanted] = [new Field(), new Field(), Field.of(target)];
  const isGlider = (): boolean => {
    if (end.population() !== GLIDER_CELLS) return false;
    later.copy(end).advance(GLIDER_PERIOD);
    return [-1, 1].some((x) => [-1, 1].some((y) => later.differences(end, x, y) === 0));
  };
  return (start) => {
    end.copy(start).advance(generations);
    if (kind === 'glider') return isGlider() ? 0 : end.population() || GLIDER_CELLS;
    return end.differences(kind === 'still' ? start : wanted);
  };
}
