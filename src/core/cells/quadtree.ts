import { BLOCK_SIZE, countBits, isEmptyBlock, occupiedRow, type Block } from './block.ts';
import type { Point } from './cell.ts';

/**
 * A square of 2^level cells a side: a block at level 5, four quarters above it, or `null` when it
 * is empty. Squares never change, and one may stand in many places, so a tree can describe far
 * more cells than memory could list. Walks must therefore remember the squares they have seen.
 */
export type Square = Block | Quarters | null;

/** North-west, north-east, south-west, south-east. */
export type Quarters = readonly [Square, Square, Square, Square];

/** How many squares make a slice of work: from half a millisecond's worth to five. */
export const SQUARES_A_SLICE = 1024;

export function isBlock(square: Square): square is Block {
  return square instanceof Uint32Array;
}

export function join(nw: Square, ne: Square, sw: Square, se: Square): Square {
  return nw || ne || sw || se ? [nw, ne, sw, se] : null;
}

export function quartersOf(square: Square): Quarters {
  return (square as Quarters | null) ?? [null, null, null, null];
}

/** How to look into the squares of some kind of quadtree, in which an empty square is falsy. */
export interface TreeReader<Node> {
  quartersOf(node: Node): readonly Node[];
  blockOf(node: Node): Block;
}

/** How to make its squares too. One with no cells comes out as `empty`. */
export interface TreeMaker<Node> extends TreeReader<Node> {
  readonly empty: Node;
  nodeOf(block: Block): Node;
  join(nw: Node, ne: Node, sw: Node, se: Node): Node;
}

export const SQUARES: TreeMaker<Square> = {
  empty: null,
  quartersOf,
  blockOf: (square) => square as Block,
  nodeOf: (block) => (isEmptyBlock(block) ? null : block),
  join,
};

export function sideOf(level: number): bigint {
  return 1n << BigInt(level);
}

/** Which quarter of a square holds a point that is measured from a corner of the whole tree. */
export function slotOf({ x, y }: Point, level: number): number {
  const bit = BigInt(level - 1);
  return Number((x >> bit) & 1n) + 2 * Number((y >> bit) & 1n);
}

/** Reduces a tree from its blocks upward, visiting each distinct square of quarters once. */
export function fold<T>(
  root: Square,
  rootLevel: number,
  empty: T,
  ofBlock: (block: Block) => T,
  ofQuarters: (quarters: [T, T, T, T], level: number) => T,
): T {
  const seen = new Map<Square, T>();
  const visit = (square: Square, level: number): T => {
    if (!square) return empty;
    // Most squares are blocks, and reading one again costs less than remembering it.
    if (isBlock(square)) return ofBlock(square);
    const known = seen.get(square);
    if (known !== undefined) return known;
    const below = level - 1;
    const value = ofQuarters(
      [
        visit(square[0], below),
        visit(square[1], below),
        visit(square[2], below),
        visit(square[3], below),
      ],
      level,
    );
    seen.set(square, value);
    return value;
  };
  return visit(root, rootLevel);
}

export function sumOfQuarters([nw, ne, sw, se]: [bigint, bigint, bigint, bigint]): bigint {
  return nw + ne + sw + se;
}

export function blockPopulation(block: Block): bigint {
  let count = 0;
  for (let y = 0; y < BLOCK_SIZE; y++) count += countBits(occupiedRow(block, y));
  return BigInt(count);
}

export interface Tree {
  readonly root: Square;
  readonly level: number;
}
