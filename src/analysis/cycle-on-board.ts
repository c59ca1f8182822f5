import type { Topology, Torus } from '../core/geometry/topology.ts';
import { doubled } from '../core/geometry/torus.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import { cycleOf, phaseAfter, type Cycle } from './cycle.ts';
import { separate } from './separate.ts';
import { ShapeTopology } from './shape-topology.ts';
import { inReadingOrder, moveShape, type Shape } from './shape.ts';

/** In cells times generations. What is larger is a texture of the whole board, not an object. */
const MOST_WORK = 200_000;

/** The cycle that one object of a board would have on the open plane, if it has the same one here. */
export function cycleOnBoard(
  shape: Shape,
  rule: LifeLikeRule,
  topology: Topology,
  span: number,
): Cycle | undefined {
  const cycle = cycleOf(shape, rule, span);
  if (topology.kind === 'torus') return cycle ?? unwrappedCycle(shape, rule, topology, span);
  const board = new ShapeTopology(topology);
  const isClear = cycle?.phases.every((phase) => phase.every(({ x, y }) => board.holds(x, y)));
  return isClear ? cycle : undefined;
}

/**
 * An object that spans more than half of a torus is as near to itself across the edge as within the
 * board, so distance cannot say which way its parts belong together. On a torus of twice the size,
 * with four copies of it, running them does.
 */
export function unwrappedCycle(
  shape: Shape,
  rule: LifeLikeRule,
  topology: Torus,
  span: number,
): Cycle | undefined {
  if (shape.length * span > MOST_WORK) return undefined;
  const larger = doubled(topology);
  const board = new ShapeTopology(larger.board);
  const copies = larger.copies.map((offset) =>
    moveShape(shape, ...offset).map((cell) => board.wrapped(cell)),
  );
  const separation = separate(inReadingOrder(copies.flat()), rule, board, span);
  if (separation?.objects.length !== copies.length) return undefined;
  const later = cycleOf(separation.objects[0]!, rule, span);
  return later && cycleOf(phaseAfter(later, -separation.after), rule, span);
}
