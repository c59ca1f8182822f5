import { LimitError } from '../errors.ts';
import { MAX_NODES } from '../limits.ts';
import { allAtOnce, type Sliced } from '../sliced.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, isEmptyBlock, type Block } from './block.ts';
import type { Point } from './cell.ts';
import type { Cells } from './cells.ts';
import { packTree, QUARTERS } from './packed-cells.ts';
import { packedOf, unpackCells, type PackedTree } from './packed-tree.ts';
import { join, sideOf, type Square } from './quadtree.ts';
import { SquareNumbers } from './square-numbers.ts';

/** Few, as a folding may take long over each. */
const SQUARES_A_YIELD = 64;

/** Four old squares, by their numbers in the packed tree. */
type Group = [nw: number, ne: number, sw: number, se: number];

/** What to make of each square, from its parts. */
export interface Folding<T> {
  readonly empty: T;
  ofBlock(block: Block): T;
  ofQuarters(parts: [T, T, T, T], level: number): T;
}

/**
 * The same cells in a tree of `level` whose top left is `corner`. That square must hold them all,
 * and be no smaller than the tree that they are in.
 */
export function realign(cells: Cells, corner: Point, level: number): Cells {
  const folding: Folding<Square> = {
    empty: null,
    ofBlock: (block) => block,
    ofQuarters: (parts) => join(...parts),
  };
  const root = allAtOnce(foldRealigned(cells, corner, level, folding));
  return { root, level, x: corner.x, y: corner.y };
}

/**
 * Folds that tree without making it, and yields after every few blocks.
 *
 * Each new square is a window onto four old ones of its own size:
 *
 *     ┌─────┬─────┐    The window's offset is the same all over a level, so the same four
 *     │  ┌──┼──┐  │    squares always give the same result, and what was shared stays shared.
 *     ├──┼──┼──┼──┤    A window's quarters are, in turn, windows onto the old squares' quarters.
 *     │  └──┼──┘  │
 *     └─────┴─────┘
 */
export function* foldRealigned<T>(
  cells: Cells,
  corner: Point,
  level: number,
  folding: Folding<T>,
): Sliced<T> {
  const tree = packedOf(cells) ?? packedOf(unpackCells(packTree(cells), cells))!;
  const [dx, dy] = [corner.x - cells.x, corner.y - cells.y];
  const offsets = Array.from({ length: level + 1 }, (_, at) => ({
    x: BigInt.asUintN(at, dx),
    y: BigInt.asUintN(at, dy),
  }));
  const places = countPlaces(tree);
  const windows = new SquareNumbers();
  const known: T[] = [];
  let made = 0;

  // Above the old root's level, a square is the one that has it in its top left.
  const partOf = (square: number, slot: number, at: number): number =>
    at > tree.level ? (slot === 0 ? square : 0) : square && tree.quartersOf(square)[slot]!;

  /** Leaves out the squares that the window does not reach. */
  const groupsIn = (group: Group, at: number): Group[] => {
    const half = sideOf(at - 1);
    const [left, top] = [Number(offsets[at]!.x >= half), Number(offsets[at]!.y >= half)];
    const { x: across, y: down } = offsets[at - 1]!;
    const part = (x: number, y: number): number =>
      partOf(group[(x >> 1) + 2 * (y >> 1)]!, (x & 1) + 2 * (y & 1), at);
    return [0, 1, 2, 3].map((slot) => {
      const [x, y] = [left + (slot & 1), top + (slot >> 1)];
      const east = (row: number): number => (across ? part(x + 1, row) : 0);
      return [part(x, y), east(y), down ? part(x, y + 1) : 0, down ? east(y + 1) : 0];
    });
  };

  const blockOnto = (group: Group): T => {
    const { x, y } = offsets[BLOCK_LEVEL]!;
    const blocks = group.map((square) => (square ? tree.blockOf(square) : undefined));
    const block = shiftBlocks(blocks, Number(x), Number(y));
    return isEmptyBlock(block) ? folding.empty : folding.ofBlock(block);
  };

  function* windowOnto(group: Group, at: number): Sliced<T> {
    if (!group.some(Boolean)) return folding.empty;
    // Remembering every window would take nearly as much memory as the cells do.
    const mayRecur = at > BLOCK_LEVEL && group.every((square) => places[square] !== 1);
    const window = mayRecur ? windows.of([at, ...group]) : 0;
    if (window && known[window] !== undefined) return known[window];
    if (++made > MAX_NODES) throw new LimitError('the pattern is too intricate to move');
    if (made % SQUARES_A_YIELD === 0) yield;
    if (at === BLOCK_LEVEL) return blockOnto(group);
    const parts: T[] = [];
    for (const part of groupsIn(group, at)) parts.push(yield* windowOnto(part, at - 1));
    return (known[window] = folding.ofQuarters(parts as [T, T, T, T], at));
  }

  const group: Group = [0, 0, 0, 0];
  group[(dx < 0n ? 1 : 0) + (dy < 0n ? 2 : 0)] = tree.root;
  return yield* windowOnto(group, level);
}

/** In how many places each square stands, up to 255. Parents come after their parts. */
function countPlaces(tree: PackedTree): Uint8ClampedArray {
  const places = new Uint8ClampedArray(tree.root + 1);
  places[tree.root] = 1;
  for (let square = tree.root; square > 0; square--) {
    if (tree.words[tree.starts[square]! - 1] !== QUARTERS) continue;
    for (const part of tree.quartersOf(square)) if (part) places[part]! += places[square]!;
  }
  return places;
}

function shiftBlocks(blocks: readonly (Block | undefined)[], dx: number, dy: number): Block {
  const shifted = new Uint32Array(Math.max(...blocks.map((block) => block?.length ?? 0)));
  for (let index = 0; index < shifted.length; index++) {
    const south = (index % BLOCK_SIZE) + dy >= BLOCK_SIZE;
    const source = index + dy - (south ? BLOCK_SIZE : 0);
    const west = blocks[south ? 2 : 0]?.[source] ?? 0;
    const east = blocks[south ? 3 : 1]?.[source] ?? 0;
    shifted[index] = dx ? (west >>> dx) | (east << (BLOCK_SIZE - dx)) : west;
  }
  return shifted;
}
