// Where to lay a board over some cells, so that it holds as many of them as it can.

import { boxBetween, encloses, middleOf, moveBox, union, type Box } from '../geometry/box.ts';
import type { Size } from '../geometry/size.ts';
import { boardBox, plane } from '../geometry/topology.ts';
import { BLOCK_LEVEL } from './block.ts';
import type { Point } from './cell.ts';
import { boundsOf, eachCell, populationOf, type Cells } from './cells.ts';
import { crop } from './crop.ts';
import { blockPopulation, isBlock, quartersOf, sideOf, type Square } from './quadtree.ts';

/** Up to this population every place is tried. Beyond it, whole squares of cells count as one. */
const MOST_CELLS = 1024n;
const MOST_SQUARES = 256;

/** Squares need be no smaller than this share of the frame's shorter side. */
const SQUARES_A_SIDE = 8n;

interface Weight extends Point {
  readonly count: bigint;
}

/**
 * A box of this size, centred on the cells. If they are too spread out for that, it goes where it
 * holds most of them. Along a side of 0, it is as long as they are.
 */
export function frameAround(cells: Cells, size: Size): Box {
  const bounds = boundsOf(cells);
  const centredOn = (box: Box): Box => {
    const { x, y } = middleOf(box);
    const board = boardBox(plane(size.width, size.height), bounds);
    return moveBox(board, size.width ? x : 0n, size.height ? y : 0n);
  };
  const central = centredOn(bounds);
  if (encloses(central, bounds)) return central;

  const fullest = crop(cells, centredOn(heaviestGroup(weightsOf(cells, size), central)));
  const gains = populationOf(fullest) > populationOf(crop(cells, central));
  return gains ? centredOn(boundsOf(fullest)) : central;
}

/** The box around the heaviest set of weights that fits in a frame. */
function heaviestGroup(weights: readonly Weight[], { width, height }: Box): Box {
  const downwards = weights.toSorted((a, b) => Number(a.y - b.y));
  let best = { count: 0n, group: downwards };
  for (const left of new Set(weights.map(({ x }) => x))) {
    const right = left + width;
    const column = downwards.filter(({ x }) => x >= left && x < right);
    let [top, count] = [0, 0n];
    column.forEach((lowest, index) => {
      count += lowest.count;
      while (lowest.y - column[top]!.y >= height) count -= column[top++]!.count;
      if (count > best.count) best = { count, group: column.slice(top, index + 1) };
    });
  }
  return best.group.map((point) => boxBetween(point, point)).reduce(union);
}

/** Each cell; or, of a large pattern, each of its most crowded squares, at one of its cells. */
function weightsOf(cells: Cells, size: Size): Weight[] {
  const count = memoisedPopulation();
  if (count(cells.root) <= MOST_CELLS) {
    return Array.from(eachCell(cells), ({ x, y }) => ({ x, y, count: 1n }));
  }

  const shorterSide = BigInt(Math.min(size.width || size.height, size.height || size.width));
  let squares = [cells];
  for (let { level } = cells; level > BLOCK_LEVEL; level--) {
    const parts = squares.flatMap(occupiedQuarters);
    if (parts.length > MOST_SQUARES && sideOf(level) * SQUARES_A_SIDE <= shorterSide) break;
    squares = parts.sort((a, b) => Number(count(b.root) - count(a.root))).slice(0, MOST_SQUARES);
  }
  return squares.map((square) => {
    const [cell] = eachCell(square);
    return { ...cell!, count: count(square.root) };
  });
}

function occupiedQuarters({ root, level, x, y }: Cells): Cells[] {
  const half = sideOf(level - 1);
  return quartersOf(root)
    .map((quarter, slot) => ({
      root: quarter,
      level: level - 1,
      x: slot & 1 ? x + half : x,
      y: slot & 2 ? y + half : y,
    }))
    .filter((quarter) => quarter.root);
}

function memoisedPopulation(): (square: Square) => bigint {
  const known = new Map<Square, bigint>([[null, 0n]]);
  return function count(square): bigint {
    const population =
      known.get(square) ??
      (isBlock(square)
        ? blockPopulation(square)
        : quartersOf(square).reduce((sum, quarter) => sum + count(quarter), 0n));
    known.set(square, population);
    return population;
  };
}
