import type { Topology } from '../core/geometry/topology.ts';
import type { Rule } from '../core/rules/rule.ts';
import { cycleOf, phaseAfter, type Cycle } from './cycle.ts';
import { separate } from './separate.ts';
import { ShapeTopology } from './shape-topology.ts';
import { inReadingOrder, moveShape, type Shape } from './shape.ts';

/** In cells times generations. What is larger is a texture of the whole board, not an object. */
const MOST_WORK = 200_000;

/** The cycle that one object of a board would have on the open plane, if it has the same one here. */
export function cycleOnBoard(
  shape: Shape,
  rule: Rule,
  topology: Topology,
  span: number,
): Cycle | undefined {
  const cycle = cycleOf(shape, rule, span);
  if (topology.wraps) return cycle ?? unwrappedCycle(shape, rule, topology, span);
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
  rule: Rule,
  torus: Topology,
  span: number,
): Cycle | undefined {
  if (shape.length * span > MOST_WORK) return undefined;
  const { width, height, shiftX, shiftY } = torus;
  const doubled = {
    wraps: true,
    width: 2 * width,
    height: 2 * height,
    shiftX: 2 * shiftX,
    shiftY: 2 * shiftY,
  };
  const board = new ShapeTopology(doubled);
  const copies = lapsOf(width).flatMap((across) =>
    lapsOf(height).map((down) =>
      moveShape(shape, across * width - down * shiftX, down * height - across * shiftY).map(
        (spot) => board.home(spot),
      ),
    ),
  );
  const separation = separate(inReadingOrder(copies.flat()), rule, board, span);
  if (separation?.objects.length !== copies.length) return undefined;
  const later = cycleOf(separation.objects[0]!, rule, span);
  return later && cycleOf(phaseAfter(later, -separation.after), rule, span);
}

function lapsOf(side: number): number[] {
  return side ? [0, 1] : [0];
}
