import {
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
import { visitBlocks, type Cells } from './cells.ts';
import { fold, sumOfQuarters } from './quadtree.ts';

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
export function countRuns({ root, level }: Cells): bigint {
  const inBlock = (block: Block): bigint => {
    let count = 0;
    for (let row = 0; row < BLOCK_SIZE; row++) {
      count += countBits(occupiedRow(block, row) & breaksInRow(block, row));
    }
    return BigInt(count);
  };
  return fold(root, level, 0n, inBlock, sumOfQuarters);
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
function bandsOf(cells: Cells, origin: Point): [number, BlockInBand[]][] {
  const bands = new Map<number, BlockInBand[]>();
  visitBlocks(cells, origin, (block, left, top) => {
    if (!bands.has(top)) bands.set(top, []);
    bands.get(top)!.push({ left, block });
  });
  for (const band of bands.values()) band.sort((a, b) => a.left - b.left);
  return [...bands].sort(([a], [b]) => a - b);
}
