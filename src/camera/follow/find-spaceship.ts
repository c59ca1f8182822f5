import { clusterAround } from '../../analysis/cluster.ts';
import type { AnalysisContext } from '../../analysis/context.ts';
import { runUntilRepeat } from '../../analysis/recurrence.ts';
import type { Cell } from '../../core/cells/cell.ts';
import { cellsOf } from '../../core/cells/cells-builder.ts';
import { boundsOf, eachCell, populationOf, type Cells } from '../../core/cells/cells.ts';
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
    const motion = runUntilRepeat(context.load(createPattern({ rule, cells })), limit);
    return motion && moves(motion) ? { ...motion, box: boundsOf(cells), generation } : undefined;
  };

  const small = populationOf(pattern.cells) <= MOST_CELLS;
  let found = small ? asSpaceship(pattern.cells, LONGEST_PERIODS.whole) : undefined;
  const clusters = clustersOf(nearestFirst(pattern.cells, seen), rule);
  for (let tried = 0; !found && tried < MOST_CLUSTERS; tried++) {
    const { done, value } = clusters.next();
    if (done) break;
    found = asSpaceship(cellsOf(value), LONGEST_PERIODS.cluster);
  }
  return found;
}

function nearestFirst(cells: Cells, box: Box): Cell[] {
  const { x, y, width, height } = box;
  const near = crop(cells, box);
  if (populationOf(near) > MOST_CELLS) {
    const half = { x: x + width / 4n, y: y + height / 4n, width: width / 2n, height: height / 2n };
    return nearestFirst(near, half);
  }
  const middle = middleOf(box);
  const distance = (cell: Cell): number =>
    Math.hypot(Number(cell.x - middle.x), Number(cell.y - middle.y));
  return [...eachCell(near)].sort((a, b) => distance(a) - distance(b));
}

function* clustersOf(cells: readonly Cell[], rule: Rule): Generator<Cell[]> {
  const keyOf = ({ x, y }: Cell, dx = 0, dy = 0): string => `${x + BigInt(dx)},${y + BigInt(dy)}`;
  const loose = new Map(cells.map((cell) => [keyOf(cell), cell]));
  for (const seed of loose.values()) {
    const cluster = clusterAround(seed, rule, (cell, dx, dy) => loose.get(keyOf(cell, dx, dy)));
    for (const cell of cluster) loose.delete(keyOf(cell));
    yield cluster;
  }
}
