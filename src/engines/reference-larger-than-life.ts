import { ALIVE, DEAD, type Cell, type Point, type State } from '../core/cells/cell.ts';
import { ontoBoard, type Topology } from '../core/geometry/topology.ts';
import {
  fillsEmptySpace,
  stateAfterCount,
  sumOf,
  weightOfState,
  weightsOf,
} from '../core/rules/larger-than-life.ts';
import type { LargerThanLifeRule } from '../core/rules/rule.ts';

/** The next generation of every cell in range of these, as plainly as possible. */
export function stepLargerThanLife(
  rule: LargerThanLifeRule,
  topology: Topology,
  cells: Iterable<Cell>,
  generation: bigint,
): Cell[] {
  const { range } = rule;
  const weights = weightsOf(rule);
  // With B0, the cells are those that differ from empty space.
  const [now, next] = [emptySpaceAt(rule, generation), emptySpaceAt(rule, generation + 1n)];
  const amidEmptySpace = weightOfState(rule, now) * sumOf(weights);

  const candidates = new Map<string, Point & { state: State; count: number }>();
  const candidate = ({ x, y }: Point): { state: State; count: number } => {
    const key = `${x},${y}`;
    if (!candidates.has(key)) candidates.set(key, { x, y, state: now, count: amidEmptySpace });
    return candidates.get(key)!;
  };
  for (const cell of cells) {
    const state = (candidate(cell).state = cell.state ^ now);
    const more = weightOfState(rule, state) - weightOfState(rule, now);
    weights.forEach((weight, at) => {
      const [dx, dy] = [(at % (2 * range + 1)) - range, Math.floor(at / (2 * range + 1)) - range];
      const counter = ontoBoard(topology, { x: cell.x - BigInt(dx), y: cell.y - BigInt(dy) });
      if (counter) candidate(counter).count += weight * more;
    });
  }
  return [...candidates.values()].map(({ x, y, state, count }) => {
    return { x, y, state: stateAfterCount(rule, state, count) ^ next };
  });
}

function emptySpaceAt(rule: LargerThanLifeRule, generation: bigint): State {
  if (!fillsEmptySpace(rule)) return DEAD;
  const stays = stateAfterCount(rule, ALIVE, sumOf(weightsOf(rule))) === ALIVE;
  return stays || generation % 2n !== 0n ? ALIVE : DEAD;
}
