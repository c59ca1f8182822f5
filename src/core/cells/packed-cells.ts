import { FormatError } from '../errors.ts';
import { MAX_STATES } from '../limits.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, planesFor, planesOf } from './block.ts';
import { fold, join, type Square, type Tree } from './quadtree.ts';

/*
 * A quadtree as 32-bit words. Each distinct square is written once, after its parts, and is
 * numbered from 1; 0 is the empty square, and the last one is the root.
 *
 *     a block       planes (1 to 9), then 32 rows for each plane
 *     four quarters 0, then the numbers of NW, NE, SW and SE
 */
const QUARTERS = 0;

export function packTree({ root, level }: Tree): Uint32Array {
  const records: [tag: number, body: ArrayLike<number>][] = [];
  fold(
    root,
    level,
    0,
    (block) => records.push([planesOf(block), block]),
    (numbers) => records.push([QUARTERS, numbers]),
  );
  const words = new Uint32Array(records.reduce((sum, [, body]) => sum + 1 + body.length, 0));
  let at = 0;
  for (const [tag, body] of records) {
    words[at] = tag;
    words.set(body, at + 1);
    at += 1 + body.length;
  }
  return words;
}

export function unpackTree(words: Uint32Array): Tree {
  const trees: Tree[] = [{ root: null, level: BLOCK_LEVEL }];
  for (let at = 0; at < words.length;) {
    const tag = words[at++]!;
    const length = tag === QUARTERS ? 4 : tag * BLOCK_SIZE;
    if (tag > planesFor(MAX_STATES) || at + length > words.length) throw damaged();
    const body = words.slice(at, (at += length));
    trees.push(tag === QUARTERS ? joinNumbered(body, trees) : { root: body, level: BLOCK_LEVEL });
  }
  return trees.at(-1)!;
}

function joinNumbered(numbers: Uint32Array, trees: readonly Tree[]): Tree {
  const parts = Array.from(numbers, (number) => trees[number]);
  const levels = new Set(parts.filter((part) => part?.root).map((part) => part!.level));
  if (parts.includes(undefined) || levels.size !== 1) throw damaged();
  const quarters = parts.map((part) => part!.root) as [Square, Square, Square, Square];
  return { root: join(...quarters), level: [...levels][0]! + 1 };
}

function damaged(): FormatError {
  return new FormatError('its cells are damaged');
}
