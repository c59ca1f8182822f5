import { LimitError } from '../errors.ts';
import { MAX_NODES } from '../limits.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, isEmptyBlock, type Block } from './block.ts';
import type { Point } from './cell.ts';
import type { Cells } from './cells.ts';
import { join, quartersOf, sideOf, type Quarters, type Square } from './quadtree.ts';

/**
 * The same cells in a tree of `level` whose top left is `corner`. That square must hold them all,
 * and be no smaller than the tree that they are in.
 *
 * Each new square is a window onto four old ones of its own size:
 *
 *     ┌─────┬─────┐    The window's offset is the same all over a level, so the same four
 *     │  ┌──┼──┐  │    squares always give the same result, and what was shared stays shared.
 *     ├──┼──┼──┼──┤    A window's quarters are, in turn, windows onto the old squares' quarters.
 *     │  └──┼──┘  │
 *     └─────┴─────┘
 */
export function realign(cells: Cells, corner: Point, level: number): Cells {
  const [dx, dy] = [corner.x - cells.x, corner.y - cells.y];
  const offsets = Array.from({ length: level + 1 }, (_, at) => ({
    x: BigInt.asUintN(at, dx),
    y: BigInt.asUintN(at, dy),
  }));
  const ids = new Map<Square, number>();
  const idOf = (square: Square): number => ids.get(square) ?? ids.set(square, ids.size).size - 1;
  const known = new Map<string, Square>();

  const windowOnto = (group: Quarters, at: number): Square => {
    const { x, y } = offsets[at]!;
    if ((!x && !y) || !group.some(Boolean)) return group[0];
    const key = group.map(idOf).join();
    if (!known.has(key)) {
      if (known.size >= MAX_NODES) throw new LimitError('the pattern is too intricate to move');
      known.set(
        key,
        at === BLOCK_LEVEL ? shiftBlocks(group, Number(x), Number(y)) : byQuarters(group, at),
      );
    }
    return known.get(key)!;
  };

  const byQuarters = (group: Quarters, at: number): Square => {
    const half = sideOf(at - 1);
    const [left, top] = [Number(offsets[at]!.x >= half), Number(offsets[at]!.y >= half)];
    const part = (x: number, y: number): Square =>
      quartersOf(group[(x >> 1) + 2 * (y >> 1)]!)[(x & 1) + 2 * (y & 1)]!;
    const from = (x: number, y: number): Square =>
      windowOnto([part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)], at - 1);
    return join(from(left, top), from(left + 1, top), from(left, top + 1), from(left + 1, top + 1));
  };

  let { root } = cells;
  for (let at = cells.level; at < level; at++) root = join(root, null, null, null);
  const group: [Square, Square, Square, Square] = [null, null, null, null];
  group[(dx < 0n ? 1 : 0) + (dy < 0n ? 2 : 0)] = root;
  return { root: windowOnto(group, level), level, x: corner.x, y: corner.y };
}

function shiftBlocks(group: Quarters, dx: number, dy: number): Square {
  const blocks = group as readonly (Block | null)[];
  const shifted = new Uint32Array(Math.max(...blocks.map((block) => block?.length ?? 0)));
  for (let index = 0; index < shifted.length; index++) {
    const south = (index % BLOCK_SIZE) + dy >= BLOCK_SIZE;
    const source = index + dy - (south ? BLOCK_SIZE : 0);
    const west = blocks[south ? 2 : 0]?.[source] ?? 0;
    const east = blocks[south ? 3 : 1]?.[source] ?? 0;
    shifted[index] = dx ? (west >>> dx) | (east << (BLOCK_SIZE - dx)) : west;
  }
  return isEmptyBlock(shifted) ? null : shifted;
}
