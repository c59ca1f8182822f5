import { clustersOf } from '../../analysis/cluster.ts';
import type { AnalysisContext } from '../../analysis/context.ts';
import { MAX_SPAN } from '../../analysis/limits.ts';
import { runUntilRepeat } from '../../analysis/recurrence.ts';
import { cellsOfShape, shapeOf, type ShapeCell } from '../../analysis/shape.ts';
import { boundsOf, populationOf, type Cells } from '../../core/cells/cells.ts';
import { crop } from '../../core/cells/crop.ts';
import { middleOf, type Box } from '../../core/geometry/box.ts';
import { moves, type Motion } from '../../core/geometry/motion.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';

/** A spaceship's motion, and where it was at one generation. */
export interface Spaceship extends Motion {
  readonly box: Box;
  readonly generation: bigint;
}

const MOST_CELLS = 4000n;
const MOST_CLUSTERS = 150;

/** How long a cluster, and how long a whole pattern, is given to come back. */
const LONGEST_PERIODS = { cluster: 64, whole: 1024 };

/** The whole pattern if that is a spaceship, and otherwise the one nearest the middle of `seen`. */
export function findSpaceship(
  pattern: Pattern,
  seen: Box,
  context: AnalysisContext,
): Spaceship | undefined {
  const { rule, generation } = pattern;
  const asSpaceship = (cells: Cells, limit: number): Spaceship | undefined => {
    const motion = runUntilRepeat(context.run(createPattern({ rule, cells })), limit);
    return motion && moves(motion) ? { ...motion, box: boundsOf(cells), generation } : undefined;
  };

  const small = populationOf(pattern.cells) <= MOST_CELLS;
  let found = small ? asSpaceship(pattern.cells, LONGEST_PERIODS.whole) : undefined;
  const clusters = clustersNearestFirst(pattern.cells, seen, rule);
  for (let tried = 0; !found && tried < MOST_CLUSTERS; tried++) {
    const { done, value } = clusters.next();
    if (done) break;
    found = asSpaceship(value, LONGEST_PERIODS.cluster);
  }
  return found;
}

function* clustersNearestFirst(cells: Cells, box: Box, rule: Rule): Generator<Cells> {
  const { x, y, width, height } = box;
  const near = crop(cells, box);
  const bounds = boundsOf(near);
  if (populationOf(near) > MOST_CELLS || bounds.width > MAX_SPAN || bounds.height > MAX_SPAN) {
    const half = { x: x + width / 4n, y: y + height / 4n, width: width / 2n, height: height / 2n };
    return yield* clustersNearestFirst(near, half, rule);
  }
  const middle = middleOf(box);
  const [middleX, middleY] = [Number(middle.x - bounds.x), Number(middle.y - bounds.y)];
  const distance = (cell: ShapeCell): number => Math.hypot(cell.x - middleX, cell.y - middleY);
  const cluster = clustersOf(near, bounds, rule);
  for (const seed of [...shapeOf(near, bounds)].sort((a, b) => distance(a) - distance(b))) {
    if (cluster.takeAt(seed.x, seed.y)) yield cellsOfShape(cluster.shape(), bounds);
  }
}
