// A quadtree as 32-bit words. Each distinct square is written once, after its parts, and is
// numbered from 1; 0 is the empty square, and the last one is the root.
//
//     a block       planes (1 to 9), then 32 rows for each plane
//     four quarters 0, then the numbers of NW, NE, SW and SE
//
// It takes a fraction of the memory that an object for each square does, and the collector has
// nothing to trace. So this is how cells pass between engines, keyframes and saves.

import { FormatError } from '../errors.ts';
import { MAX_STATES } from '../limits.ts';
import { allAtOnce, type Sliced } from '../sliced.ts';
import { BlockPool } from './block-pool.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, planesFor, planesOf, type Block } from './block.ts';
import type { Point } from './cell.ts';
import { QUARTERS } from './packed-cells.ts';
import { fold, SQUARES_A_SLICE, type Square, type Tree } from './quadtree.ts';

/** In words, with its tag. */
export const lengthOf = (tag: number): number => 1 + (tag === QUARTERS ? 4 : tag * BLOCK_SIZE);

type OfQuarters<T> = (parts: [T, T, T, T]) => T;

/** Reads packed words where they lie. Its squares are their numbers. */
export class PackedTree {
  readonly root: number;

  /**
   * It trusts what it is given. Words from elsewhere go through `unpackCells`.
   *
   * @param words must never change.
   * @param starts for each square, the word after its tag.
   * @param blocks how many places have a block; inexact past 2^53.
   */
  constructor(
    readonly words: Uint32Array,
    readonly starts: Int32Array,
    readonly level: number,
    readonly blocks: number,
  ) {
    this.root = starts.length - 1;
  }

  quartersOf(square: number): [number, number, number, number] {
    const { words } = this;
    const at = this.starts[square]!;
    return [words[at]!, words[at + 1]!, words[at + 2]!, words[at + 3]!];
  }

  /** A view of the words. Posting it to another thread would copy all of them. */
  blockOf(square: number): Block {
    const at = this.starts[square]!;
    return this.words.subarray(at, at + this.words[at - 1]! * BLOCK_SIZE);
  }

  *fold<T>(empty: T, ofBlock: (block: Block) => T, ofQuarters: OfQuarters<T>): Sliced<T> {
    const { words, starts } = this;
    const values = [empty];
    const of = (at: number): T => values[words[at]!]!;
    for (let square = 1; square <= this.root; square++) {
      const at = starts[square]!;
      values.push(
        words[at - 1] === QUARTERS
          ? ofQuarters([of(at), of(at + 1), of(at + 2), of(at + 3)])
          : ofBlock(this.blockOf(square)),
      );
      if (square % SQUARES_A_SLICE === 0) yield;
    }
    return values[this.root]!;
  }

  /**
   * As cells like any others, but their squares become objects only if `root` is read. A copy that
   * is spread or posted reads it, and so is plain data.
   */
  at({ x, y }: Point): Tree & Point {
    let root: Square | undefined;
    const unpacked = (): Square => (root ??= this.unpack());
    const cells = {
      get root() {
        return unpacked();
      },
      level: this.level,
      x,
      y,
    };
    return Object.defineProperty(cells, 'packed', { value: this });
  }

  private unpack(): Square {
    const pool = new BlockPool();
    const copy = (rows: Block): Block => {
      const block = pool.take(planesOf(rows));
      block.set(rows);
      return block;
    };
    return allAtOnce(this.fold<Square>(null, copy, (parts) => parts));
  }
}

/** @throws a `FormatError` if the words are damaged. */
export function unpackCells(words: Uint32Array, corner: Point): Tree & Point {
  const mostPlanes = planesFor(MAX_STATES);
  let at = 0;
  let count = 0;
  for (; at < words.length && words[at]! <= mostPlanes; at += lengthOf(words[at]!)) count++;
  if (at !== words.length) throw damaged();

  const [starts, heights] = [new Int32Array(count + 1), new Uint32Array(count + 1)];
  const blocks = new Float64Array(count + 1);
  for (let square = 1, start = 1; square <= count; square++) {
    const tag = words[start - 1]!;
    let below = 0;
    let sum = tag === QUARTERS ? 0 : 1;
    for (let slot = 0; tag === QUARTERS && slot < 4; slot++) {
      const part = words[start + slot]!;
      if (part === 0) continue;
      if (part >= square || heights[part] !== (below ||= heights[part]!)) throw damaged();
      sum += blocks[part]!;
    }
    if (sum === 0) throw damaged();
    starts[square] = start;
    heights[square] = below + 1;
    blocks[square] = sum;
    start += lengthOf(tag);
  }
  const level = BLOCK_LEVEL + Math.max(heights[count]! - 1, 0);
  return new PackedTree(words, starts, level, blocks[count]!).at(corner);
}

/** The words behind a tree, if it came from some. */
export function packedOf(tree: Tree): PackedTree | undefined {
  return (tree as { packed?: PackedTree }).packed;
}

/** Like `fold`, but it leaves a packed tree packed, and goes through that in slices. */
export function* foldTree<T>(
  tree: Tree,
  empty: T,
  ofBlock: (block: Block) => T,
  ofQuarters: OfQuarters<T>,
): Sliced<T> {
  const packed = packedOf(tree);
  if (packed) return yield* packed.fold(empty, ofBlock, ofQuarters);
  return fold(tree.root, tree.level, empty, ofBlock, ofQuarters);
}

function damaged(): FormatError {
  return new FormatError('its cells are damaged');
}
