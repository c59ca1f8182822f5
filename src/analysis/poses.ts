import { ORIENTATIONS, type Orientation } from '../core/geometry/orientation.ts';
import { weightsOf } from '../core/rules/larger-than-life.ts';
import { ALL_NEIGHBOURS, COUNTED, NEIGHBOUR_OFFSETS } from '../core/rules/neighbourhood.ts';
import type { LargerThanLifeRule, LifeLikeRule } from '../core/rules/rule.ts';
import { movedToOrigin, inReadingOrder, type Shape } from './shape.ts';

/** The six turns of a hexagonal grid, which is stored sheared. */
const HEXAGONAL_TURNS: readonly Orientation[] = [
  [1, 0, 0, 1],
  [1, 1, -1, 0],
  [0, 1, -1, -1],
  [-1, 0, 0, -1],
  [-1, -1, 1, 0],
  [0, -1, 1, 1],
];

const HEXAGONAL: readonly Orientation[] = HEXAGONAL_TURNS.flatMap(([a, b, c, d]) => [
  [a, b, c, d],
  [b, a, d, c],
]);

/** A rule whose objects have names and codes. */
export type CataloguedRule = LifeLikeRule | LargerThanLifeRule;

const symmetries = new WeakMap<CataloguedRule, readonly Orientation[]>();

/** A rule that is spelled in counts has all those of its grid. A MAP rule or a mask may have none. */
function symmetriesOf(rule: CataloguedRule): readonly Orientation[] {
  if (!symmetries.has(rule)) {
    const ofGrid = rule.neighbourhood === 'hexagonal' ? HEXAGONAL : ORIENTATIONS;
    symmetries.set(
      rule,
      ofGrid.filter((orientation) =>
        rule.kind === 'life-like' ? keepsTable(orientation, rule) : keepsWeights(orientation, rule),
      ),
    );
  }
  return symmetries.get(rule)!;
}

function keepsWeights([a, b, c, d]: Orientation, rule: LargerThanLifeRule): boolean {
  const { range } = rule;
  const side = 2 * range + 1;
  const weights = weightsOf(rule);
  return weights.every((weight, at) => {
    const [x, y] = [(at % side) - range, Math.floor(at / side) - range];
    const [column, row] = [a * x + c * y + range, b * x + d * y + range];
    return !weight || (column >= 0 && column < side && weights[row * side + column] === weight);
  });
}

function keepsTable([a, b, c, d]: Orientation, rule: LifeLikeRule): boolean {
  const { birth, survival, neighbourhood } = rule;
  const targets = NEIGHBOUR_OFFSETS.map(([x, y]) =>
    NEIGHBOUR_OFFSETS.findIndex(([dx, dy]) => dx === a * x + c * y && dy === b * x + d * y),
  );
  return ALL_NEIGHBOURS.every((neighbours) => {
    const counted = neighbours & COUNTED[neighbourhood];
    const turned = targets.reduce((bits, to, from) => bits | (((counted >> from) & 1) << to), 0);
    return birth[turned] === birth[neighbours] && survival[turned] === survival[neighbours];
  });
}

/** The shape in each turn and flip that the rule cannot tell apart, with its corner at 0,0. */
export function posesOf(shape: Shape, rule: CataloguedRule): Shape[] {
  return symmetriesOf(rule).map(([a, b, c, d]) => {
    const cells = shape.map(({ x, y, state }) => ({ x: a * x + c * y, y: b * x + d * y, state }));
    return movedToOrigin(inReadingOrder(cells));
  });
}
