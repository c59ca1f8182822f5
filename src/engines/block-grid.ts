// Reading and changing a part of a world, for the engines that keep each block in a place of its own.

import { BLOCK_SIZE, isEmptyBlock, type Block } from '../core/cells/block.ts';
import type { Point } from '../core/cells/cell.ts';
import { visitBlocks, type Cells } from '../core/cells/cells.ts';
import { cutBlock, type Edges } from '../core/cells/crop.ts';
import { overlayBlock } from '../core/cells/overlay.ts';
import { SQUARES_A_SLICE } from '../core/cells/quadtree.ts';
import { TreeWriter, type Placement } from '../core/cells/tree-writer.ts';
import { intersection, moveBox, type Box } from '../core/geometry/box.ts';
import type { Sliced } from '../core/sliced.ts';

export type BlockPlace = readonly [column: number, row: number];

/** Columns and rows count in blocks, from the engine's origin. */
export interface BlockGrid {
  /** In cells from that origin: it has none outside this. */
  readonly extent: Box;
  /** The places within these columns and rows that have cells, and perhaps others. */
  placesIn(edges: Edges): Iterable<BlockPlace>;
  /** The block is the caller's to change, until the next call. */
  read(column: number, row: number): Block;
  write(column: number, row: number, block: Block): void;
}

export function* cellsInGrid(grid: BlockGrid, origin: Point, box: Box): Sliced<Cells> {
  const writer = new TreeWriter();
  const placed: Placement = { columns: [], rows: [], squares: [] };
  let visited = 0;
  for (const [column, row, block, edges] of blocksIn(grid, origin, box)) {
    if (!isEmptyBlock(cutBlock(block, edges, 'inside'))) {
      placed.columns.push(column);
      placed.rows.push(row);
      placed.squares.push(writer.add(block));
    }
    if (++visited % SQUARES_A_SLICE === 0) yield;
  }
  return yield* writer.gather(placed, origin);
}

/** See `Engine.place`. */
export function placeOnGrid(grid: BlockGrid, origin: Point, cells: Cells, clear?: Box): void {
  for (const [column, row, block, edges] of clear ? blocksIn(grid, origin, clear) : []) {
    if (!isEmptyBlock(block)) grid.write(column, row, cutBlock(block, edges, 'outside'));
  }
  visitBlocks(cells, origin, (block, x, y) => {
    for (const [column, row] of placesWithin(inBlocks([x, y, x + BLOCK_SIZE, y + BLOCK_SIZE]))) {
      const [dx, dy] = [x - column * BLOCK_SIZE, y - row * BLOCK_SIZE];
      grid.write(column, row, overlayBlock(grid.read(column, row), block, dx, dy));
    }
  });
}

/** Each comes with the box's edges, as measured from its own corner. */
function* blocksIn(
  grid: BlockGrid,
  origin: Point,
  box: Box,
): Generator<[...BlockPlace, Block, Edges]> {
  const { x, y, width, height } = intersection(moveBox(box, -origin.x, -origin.y), grid.extent);
  const edges = [x, y, x + width, y + height].map(Number) as Edges;
  const [left, top, right, bottom] = edges;
  for (const [column, row] of grid.placesIn(inBlocks(edges))) {
    const [x, y] = [column * BLOCK_SIZE, row * BLOCK_SIZE];
    yield [column, row, grid.read(column, row), [left - x, top - y, right - x, bottom - y]];
  }
}

/** The columns and rows that some cells touch. */
function inBlocks(edges: Edges): Edges {
  return edges.map((edge, side) => (side < 2 ? Math.floor : Math.ceil)(edge / BLOCK_SIZE)) as Edges;
}

export function* placesWithin([left, top, right, bottom]: Edges): Generator<BlockPlace> {
  for (let column = left; column < right; column++) {
    for (let row = top; row < bottom; row++) yield [column, row];
  }
}
