import { BLOCK_LEVEL, BLOCK_SIZE, countBits, lowestBit, occupiedRow, type Block } from './block.ts';
import { EMPTY_BOX, min, type Box } from './box.ts';

/**
 * A square of 2^level cells a side: a block at level 5, four quarters above it, or `null` when it
 * is empty. Squares never change, and one may stand in many places, so a tree can describe far
 * more cells than memory could list. Walks must therefore remember the squares they have seen.
 */
export type Square = Block | Quarters | null;

/** North-west, north-east, south-west, south-east. */
export type Quarters = readonly [Square, Square, Square, Square];

export function isBlock(square: Square): square is Block {
  return square instanceof Uint32Array;
}

export function join(nw: Square, ne: Square, sw: Square, se: Square): Square {
  return nw || ne || sw || se ? [nw, ne, sw, se] : null;
}

export function quartersOf(square: Square): Quarters {
  return (square as Quarters | null) ?? [null, null, null, null];
}

export function sideOf(level: number): bigint {
  return 1n << BigInt(level);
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
    if (seen.has(square)) return seen.get(square) as T;
    const quarters = square.map((quarter) => visit(quarter, level - 1));
    const value = ofQuarters(quarters as [T, T, T, T], level);
    seen.set(square, value);
    return value;
  };
  return visit(root, rootLevel);
}

export const sumOfQuarters = ([nw, ne, sw, se]: readonly [
  bigint,
  bigint,
  bigint,
  bigint,
]): bigint => nw + ne + sw + se;

export function blockPopulation(block: Block): bigint {
  let count = 0;
  for (let y = 0; y < BLOCK_SIZE; y++) count += countBits(occupiedRow(block, y));
  return BigInt(count);
}

export function blockBounds(block: Block): Box {
  let columns = 0;
  let rows = 0;
  for (let y = 0; y < BLOCK_SIZE; y++) {
    const bits = occupiedRow(block, y);
    columns |= bits;
    if (bits) rows |= 1 << y;
  }
  if (!columns) return EMPTY_BOX;
  const span = (bits: number): bigint => BigInt(32 - Math.clz32(bits) - lowestBit(bits));
  const [x, y] = [BigInt(lowestBit(columns)), BigInt(lowestBit(rows))];
  return { x, y, width: span(columns), height: span(rows) };
}

/** The empty space between a side of a tree and its nearest cell. Only that rim is visited. */
export function marginOf(
  { root, level }: Tree,
  nearSlots: readonly number[],
  inBlock: (bounds: Box) => bigint,
): bigint {
  const farSlots = nearSlots.map((slot) => 3 - slot);
  const partsOf = (squares: Square[], slots: readonly number[]): Square[] =>
    [
      ...new Set(squares.flatMap((square) => slots.map((slot) => quartersOf(square)[slot]!))),
    ].filter(Boolean);

  let [rim, margin] = [[root], 0n];
  for (let at = level; at > BLOCK_LEVEL; at--) {
    const near = partsOf(rim, nearSlots);
    if (near.length === 0) margin += sideOf(at - 1);
    rim = near.length > 0 ? near : partsOf(rim, farSlots);
  }
  return margin + rim.map((block) => inBlock(blockBounds(block as Block))).reduce(min);
}

/** A block and its place, counted in blocks. */
export interface PlacedBlock {
  readonly column: number;
  readonly row: number;
  readonly block: Block;
}

export interface Tree {
  readonly root: Square;
  readonly level: number;
}

/** Builds the smallest tree that holds blocks at places from 0,0 up. */
export function treeOfBlocks(blocks: readonly PlacedBlock[]): Tree {
  const furthest = blocks.reduce((most, { column, row }) => Math.max(most, column, row), 0);
  let level = BLOCK_LEVEL;
  let side = 1;
  for (; side <= furthest; side *= 2) level++;

  const holder: Square[] = [null];
  for (const placed of blocks) {
    let { column, row } = placed;
    let parent = holder;
    let slot = 0;
    for (let half = side / 2; half >= 1; half /= 2) {
      parent = (parent[slot] ??= [null, null, null, null]) as unknown as Square[];
      slot = (column >= half ? 1 : 0) + (row >= half ? 2 : 0);
      if (slot & 1) column -= half;
      if (slot & 2) row -= half;
    }
    parent[slot] = placed.block;
  }
  return { root: holder[0]!, level };
}
