import { contains, middleOf, type Box } from '../geometry/box.ts';
import { allAtOnce, type Sliced } from '../sliced.ts';
import {
  BLOCK_LEVEL,
  BLOCK_SIZE,
  lowestBit,
  occupiedRow,
  stateInBlock,
  withinBlock,
  type Block,
} from './block.ts';
import { DEAD, type Cell, type Point, type State } from './cell.ts';
import { foldTree, packedOf } from './packed-tree.ts';
import {
  blockPopulation,
  isBlock,
  sideOf,
  slotOf,
  SQUARES,
  SQUARES_A_SLICE,
  sumOfQuarters,
  type Square,
  type Tree,
  type TreeReader,
} from './quadtree.ts';
import { treeBounds } from './tree-bounds.ts';

/**
 * Any arrangement of cells: a quadtree, and the place of its top-left corner. It never changes,
 * and is plain data, so it can be kept, shared and posted between threads freely.
 *
 * Those from a file, an engine or a save are [packed](packed-tree.ts) until `root` is read, and
 * most functions here leave them so.
 */
export interface Cells extends Tree, Point {}

const NEAR_LEVEL = 30;

export const NO_CELLS: Cells = { root: null, level: BLOCK_LEVEL, x: 0n, y: 0n };

export function readerOf(cells: Cells): [reader: TreeReader<unknown>, root: unknown] {
  const packed = packedOf(cells);
  return packed ? [packed, packed.root] : [SQUARES, cells.root];
}

export function hasCells(cells: Cells): boolean {
  return Boolean(readerOf(cells)[1]);
}

/** Counts dying cells too, as Golly does. */
export function populationOf(cells: Cells): bigint {
  return allAtOnce(populationInSlices(cells));
}

export function populationInSlices(cells: Cells): Sliced<bigint> {
  return foldTree(cells, 0n, blockPopulation, sumOfQuarters);
}

/** The tight box around every cell that is not dead. */
export function boundsOf(cells: Cells): Box {
  return treeBounds(...readerOf(cells), cells.level, cells);
}

/** How many blocks `visitBlocks` would visit: ask first, as a small tree may hold trillions. */
export function countBlocks(cells: Cells): bigint {
  const known = packedOf(cells)?.blocks;
  return Number.isSafeInteger(known)
    ? BigInt(known!)
    : allAtOnce(foldTree(cells, 0n, () => 1n, sumOfQuarters));
}

/** The square that the tree covers, empty parts included. */
export function extentOf({ x, y, level }: Cells): Box {
  return { x, y, width: sideOf(level), height: sideOf(level) };
}

export function moveCells(cells: Cells, dx: bigint, dy: bigint): Cells {
  const corner = { x: cells.x + dx, y: cells.y + dy };
  return packedOf(cells)?.at(corner) ?? { ...cells, ...corner };
}

/** The same cells, with 0,0 in their middle. */
export function centred(cells: Cells): Cells {
  const { x, y } = middleOf(boundsOf(cells));
  return moveCells(cells, -x, -y);
}

export function stateAt(cells: Cells, point: Point): State {
  if (!contains(extentOf(cells), point)) return DEAD;
  const local = { x: point.x - cells.x, y: point.y - cells.y };
  let { root: square, level } = cells;
  while (square && !isBlock(square)) square = square[slotOf(local, level--)]!;
  return square ? stateInBlock(square, withinBlock(local.x), withinBlock(local.y)) : DEAD;
}

type VisitBlock = (block: Block, x: number, y: number) => void;

/** Visits every block with the place of its top left, counted from an `origin` within 2^53. */
export function visitBlocks(cells: Cells, origin: Point, visit: VisitBlock): void {
  allAtOnce(visitBlocksInSlices(cells, origin, visit));
}

export function* visitBlocksInSlices(cells: Cells, origin: Point, visit: VisitBlock): Sliced<void> {
  const [reader, root] = readerOf(cells);
  /** What the slices so far have had no time for. */
  const pending: Parameters<typeof near>[] = [];
  let blocksLeft = SQUARES_A_SLICE;
  const near = (square: unknown, side: number, x: number, y: number): void => {
    if (!square) return;
    if (blocksLeft === 0) return void pending.push([square, side, x, y]);
    if (side === BLOCK_SIZE) {
      blocksLeft--;
      return visit(reader.blockOf(square), x, y);
    }
    const quarters = reader.quartersOf(square);
    const half = side / 2;
    near(quarters[0], half, x, y);
    near(quarters[1], half, x + half, y);
    near(quarters[2], half, x, y + half);
    near(quarters[3], half, x + half, y + half);
  };
  // The corners of the largest squares may lie too far out for a double.
  const far = (square: unknown, level: number, x: bigint, y: bigint): void => {
    if (!square || level <= NEAR_LEVEL) return near(square, 2 ** level, Number(x), Number(y));
    const half = sideOf(level - 1);
    reader
      .quartersOf(square)
      .forEach((quarter, slot) =>
        far(quarter, level - 1, slot & 1 ? x + half : x, slot & 2 ? y + half : y),
      );
  };

  far(root, cells.level, cells.x - origin.x, cells.y - origin.y);
  while (pending.length > 0) {
    yield;
    blocksLeft = SQUARES_A_SLICE;
    for (const placed of pending.splice(0)) near(...placed);
  }
}

/** Every cell that is not dead, in no useful order. */
export function* eachCell(cells: Cells): Generator<Cell> {
  for (const { x, y, block } of blocksOf(cells)) {
    for (let row = 0; row < BLOCK_SIZE; row++) {
      for (let bits = occupiedRow(block, row); bits; bits &= bits - 1) {
        const column = lowestBit(bits);
        yield {
          x: x + BigInt(column),
          y: y + BigInt(row),
          state: stateInBlock(block, column, row),
        };
      }
    }
  }
}

/** Unlike `visitBlocks`, it is exact at any distance and can be stopped early, and so is slow. */
function* blocksOf(cells: Cells): Generator<Point & { readonly block: Block }> {
  const pending: [Square, number, bigint, bigint][] = [[cells.root, cells.level, cells.x, cells.y]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [square, level, x, y] = next;
    if (isBlock(square)) {
      yield { x, y, block: square };
      continue;
    }
    const half = sideOf(level - 1);
    square?.forEach((quarter, slot) => {
      if (quarter) {
        pending.push([quarter, level - 1, slot & 1 ? x + half : x, slot & 2 ? y + half : y]);
      }
    });
  }
}
