import { angleOf, DEGREE } from '../../../../camera/matrix.ts';
import type { View } from '../../../../camera/view.ts';
import {
  HEXAGONAL_FLIPS,
  HEXAGONAL_TURNS,
} from '../../../../core/geometry/hexagonal-orientations.ts';
import { latticeOf } from '../../../../core/geometry/lattice.ts';
import {
  FLIP_X,
  FLIP_Y,
  TURN_LEFT,
  TURN_RIGHT,
  type Orientation,
} from '../../../../core/geometry/orientation.ts';
import { symmetriesOf } from '../../../../core/rules/rule-symmetries.ts';
import type { Rule } from '../../../../core/rules/rule.ts';

export type Swap = 'left and right' | 'top and bottom';

/** A quarter; on hexagons a sixth, or a third where only that leaves a pattern working. */
export function smallestTurn(rule: Rule, way: 'right' | 'left'): Orientation {
  if (latticeOf(rule) === 'square') return way === 'right' ? TURN_RIGHT : TURN_LEFT;
  const turns = keptBy(rule, HEXAGONAL_TURNS.slice(1));
  return turns.at(way === 'right' ? 0 : -1)!;
}

/** The flip of the board that looks, in a turned view, most like the given flip of the screen. */
export function flipAsSeen({ matrix }: View, swap: Swap, rule?: Rule): Orientation {
  const mirror = (swap === 'left and right' ? 90 * DEGREE : 0) - angleOf(matrix);
  if (!rule || latticeOf(rule) === 'square') {
    return Math.abs(Math.sin(mirror)) >= Math.SQRT1_2 ? FLIP_X : FLIP_Y;
  }
  const offBy = (flip: Orientation): number =>
    Math.abs(Math.sin(HEXAGONAL_FLIPS.indexOf(flip) * 30 * DEGREE - mirror));
  return keptBy(rule, HEXAGONAL_FLIPS).toSorted((a, b) => offBy(a) - offBy(b))[0]!;
}

/** All of them, if the rule keeps none. */
function keptBy(rule: Rule, ways: readonly Orientation[]): readonly Orientation[] {
  const kept = ways.filter((way) => symmetriesOf(rule).includes(way));
  return kept.length > 0 ? kept : ways;
}
