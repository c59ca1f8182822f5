// Writes any cells as the words that packed-tree.ts describes. It is apart from that, as the page
// needs no more for its first frame.

import { planesOf } from './block.ts';
import { fold, type Tree } from './quadtree.ts';

/** The tag of four quarters. A block's is its planes. */
export const QUARTERS = 0;

/** The words may be shared, and must not be changed. */
export function packTree(tree: Tree & { readonly packed?: { words: Uint32Array } }): Uint32Array {
  if (tree.packed) return tree.packed.words;
  const records: [tag: number, body: ArrayLike<number>][] = [];
  fold(
    tree.root,
    tree.level,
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
