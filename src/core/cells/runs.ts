import { allAtOnce, type Sliced } from '../sliced.ts';
import {
  BLOCK_LEVEL,
  BLOCK_SIZE,
  columnMask,
  countBits,
  lowestBit,
  occupiedRow,
  planesOf,
  stateInBlock,
  type Block,
} from './block.ts';
import type { Point, State } from './cell.ts';
import { readerOf, type Cells } from './cells.ts';
import { foldTree } from './packed-tree.ts';
import { sideOf, sumOfQuarters } from './quadtree.ts';

/** Neighbouring cells of one row that share a state. */
interface Run {
  x: number;
  y: number;
  length: number;
  state: State;
}

interface BlockInBand {
  readonly left: number;
  readonly block: Block;
}

/**
 * The longest runs of cells that are not dead, in reading order, placed from `origin`. It lists
 * every block, so ask `countBlocks` first.
 */
export function* runsOf(cells: Cells, origin: Point): Generator<Run> {
  let open: Run | undefined;
  for (const [top, band] of bandsOf(cells, origin)) {
    for (let row = 0; row < BLOCK_SIZE; row++) {
      for (const { left, block } of band) {
        const occupied = occupiedRow(block, row);
        const breaks = breaksInRow(block, row);
        for (let starts = occupied & breaks; starts; starts &= starts - 1) {
          const column = lowestBit(starts);
          const later = breaks & columnMask(column + 1, BLOCK_SIZE);
          const length = (later ? lowestBit(later) : BLOCK_SIZE) - column;
          const [x, y, state] = [left + column, top + row, stateInBlock(block, column, row)];
          if (open?.y === y && open.x + open.length === x && open.state === state) {
            open.length += length;
          } else {
            if (open) yield open;
            open = { x, y, length, state };
          }
        }
      }
    }
  }
  if (open) yield open;
}

/** At least as many as `runsOf` would give: a run counts once for each block that it touches. */
export function countRuns(cells: Cells): bigint {
  return allAtOnce(countRunsInSlices(cells));
}

export function countRunsInSlices(cells: Cells): Sliced<bigint> {
  const inBlock = (block: Block): bigint => {
    let count = 0;
    for (let row = 0; row < BLOCK_SIZE; row++) {
      count += countBits(occupiedRow(block, row) & breaksInRow(block, row));
    }
    return BigInt(count);
  };
  return foldTree(cells, 0n, inBlock, sumOfQuarters);
}

/** The first column, and each one whose state differs from that on its left. */
function breaksInRow(block: Block, row: number): number {
  let breaks = 1;
  for (let plane = 0; plane < planesOf(block); plane++) {
    const bits = block[plane * BLOCK_SIZE + row]!;
    breaks |= bits ^ (bits << 1);
  }
  return breaks;
}

/** The blocks by their top row, from top to bottom, and within a band from left to right. */
function bandsOf(cells: Cells, origin: Point): Generator<[top: number, BlockInBand[]]> {
  const [reader, root] = readerOf(cells);
  // A strip is the squares of one level that share their rows. Its halves are strips too.
  function* bandsIn(
    strip: [unknown, bigint][],
    level: number,
    top: bigint,
  ): ReturnType<typeof bandsOf> {
    if (strip.length === 0) return;
    if (level === BLOCK_LEVEL) {
      const band = strip.map(([square, left]) => ({
        left: Number(left),
        block: reader.blockOf(square),
      }));
      return yield [Number(top), band];
    }
    const half = sideOf(level - 1);
    const [north, south]: [typeof strip, typeof strip] = [[], []];
    for (const [square, left] of strip) {
      reader.quartersOf(square).forEach((quarter, slot) => {
        if (quarter) (slot & 2 ? south : north).push([quarter, slot & 1 ? left + half : left]);
      });
    }
    yield* bandsIn(north, level - 1, top);
    yield* bandsIn(south, level - 1, top + half);
  }
  return bandsIn(root ? [[root, cells.x - origin.x]] : [], cells.level, cells.y - origin.y);
}
