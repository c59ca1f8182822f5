import { BLOCK_SIZE } from '../../core/cells/block.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { lengthOf, packedOf } from '../../core/cells/packed-tree.ts';
import type { Sliced } from '../../core/sliced.ts';
import type { TilesExports } from './exports.ts';

/** Up to this, a place within the tree is a 32-bit integer. */
const MOST_LEVELS = 30;

/** Where a square lies, as `writeBatch` reads it. `side` is 0 until that is known. */
const [X, Y, SIDE, FIELDS] = [0, 1, 2, 3];

/**
 * Hands a kernel the words of a packed tree as they lie, a batch of squares at a time. Those of a
 * large file lie by rows, and going down its tree would wait for every one of them.
 *
 * @returns false, with nothing written, unless the cells are packed and each square has one place.
 */
export function* streamBlocks(
  kernel: TilesExports,
  cells: Cells,
  origin: Point,
  planes: number,
): Sliced<boolean> {
  const tree = packedOf(cells);
  const places = tree && tree.level <= MOST_LEVELS && placesOf(tree.words, tree.starts, tree.level);
  if (!places) return false;
  const { words, starts } = tree;
  const [left, top] = [Number(cells.x - origin.x), Number(cells.y - origin.y)];
  const [address, room] = [kernel.BATCH.value, kernel.BATCH_WORDS.value];
  const most = Math.floor(room / (FIELDS + lengthOf(planes)));
  const tagOf = (square: number): number => (starts[square] ?? words.length + 1) - 1;
  for (let first = 1; first < starts.length; first += most) {
    const end = Math.min(first + most, starts.length);
    // A view is emptied when the memory grows.
    const batch = new Uint32Array(kernel.memory.buffer, address, room);
    batch.set(places.subarray(FIELDS * first, FIELDS * end));
    batch.set(words.subarray(tagOf(first), tagOf(end)), FIELDS * (end - first));
    kernel.writeBatch(end - first, left, top);
    yield;
  }
  return true;
}

/** Nothing if a square is shared. Parents come after their parts, so one pass from the end does it. */
function placesOf(words: Uint32Array, starts: Int32Array, level: number): Int32Array | undefined {
  const root = starts.length - 1;
  const places = new Int32Array(FIELDS * starts.length);
  places[FIELDS * root + SIDE] = 1 << level;
  for (let square = root, at = FIELDS * root; square > 0; square--, at -= FIELDS) {
    const half = places[at + SIDE]! >> 1;
    if (half < BLOCK_SIZE) continue;
    for (let slot = 0; slot < 4; slot++) {
      const part = FIELDS * words[starts[square]! + slot]!;
      if (!part) continue;
      if (places[part + SIDE]) return undefined;
      places[part + X] = places[at + X]! + (slot & 1) * half;
      places[part + Y] = places[at + Y]! + (slot >> 1) * half;
      places[part + SIDE] = half;
    }
  }
  return places;
}
