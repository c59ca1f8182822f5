import { HEXAGONAL_ORIENTATIONS } from '../geometry/hexagonal-orientations.ts';
import { latticeOf } from '../geometry/lattice.ts';
import { ORIENTATIONS, type Orientation } from '../geometry/orientation.ts';
import { weightsOf } from './larger-than-life.ts';
import { ALL_NEIGHBOURS, COUNTED, NEIGHBOUR_OFFSETS } from './neighbourhood.ts';
import { liveRuleOf, type LargerThanLifeRule, type LifeLikeRule, type Rule } from './rule.ts';

const symmetries = new WeakMap<Rule, readonly Orientation[]>();

/** All the turns and flips of the grid that a rule runs on. */
function orientationsOf(rule: Rule): readonly Orientation[] {
  return latticeOf(rule) === 'hexagonal' ? HEXAGONAL_ORIENTATIONS : ORIENTATIONS;
}

/**
 * Those that the rule cannot tell apart. One that is spelled in counts has them all; a MAP rule or a
 * mask may have only the upright one. A table is taken to have them all.
 */
export function symmetriesOf(rule: Rule): readonly Orientation[] {
  if (!symmetries.has(rule)) {
    const live = liveRuleOf(rule);
    const keeps = (way: Orientation): boolean =>
      live.kind === 'table' ||
      (live.kind === 'life-like' ? keepsTable(way, live) : keepsWeights(way, live));
    symmetries.set(rule, orientationsOf(rule).filter(keeps));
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
