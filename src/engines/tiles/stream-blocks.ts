import { BLOCK_SIZE, type Block } from '../../core/cells/block.ts';
import type { Point } from '../../core/cells/cell.ts';
import { visitBlocks, type Cells } from '../../core/cells/cells.ts';
import { packedOf, type PackedTree } from '../../core/cells/packed-tree.ts';

/** Up to this, a place within the tree is a 32-bit integer. */
const MOST_LEVELS = 30;

/** Where a square lies: `side` is 0 until that is known. */
const [X, Y, SIDE, FIELDS] = [0, 1, 2, 3];

/**
 * Like `visitBlocks`, but in the order in which the blocks lie in memory, where each has one place.
 * Those of a large file lie by rows, and going down its tree would wait for every one of them.
 */
export function streamBlocks(
  cells: Cells,
  origin: Point,
  visit: (block: Block, x: number, y: number) => void,
): void {
  const tree = packedOf(cells);
  const places = tree && tree.level <= MOST_LEVELS && placesOf(tree);
  if (!places) return visitBlocks(cells, origin, visit);
  const [left, top] = [Number(cells.x - origin.x), Number(cells.y - origin.y)];
  for (let square = 1, at = FIELDS; square <= tree.root; square++, at += FIELDS) {
    if (places[at + SIDE] !== BLOCK_SIZE) continue;
    visit(tree.blockOf(square), left + places[at + X]!, top + places[at + Y]!);
  }
}

/** Nothing if a square is shared. Parents come after their parts, so one pass from the end does it. */
function placesOf(tree: PackedTree): Int32Array | undefined {
  const places = new Int32Array(FIELDS * (tree.root + 1));
  places[FIELDS * tree.root + SIDE] = 2 ** tree.level;
  for (let square = tree.root, at = FIELDS * square; square > 0; square--, at -= FIELDS) {
    const half = places[at + SIDE]! >> 1;
    if (half < BLOCK_SIZE) continue;
    const quarters = tree.quartersOf(square);
    for (let slot = 0; slot < 4; slot++) {
      const part = FIELDS * quarters[slot]!;
      if (!part) continue;
      if (places[part + SIDE]) return undefined;
      places[part + X] = places[at + X]! + (slot & 1) * half;
      places[part + Y] = places[at + Y]! + (slot >> 1) * half;
      places[part + SIDE] = half;
    }
  }
  return places;
}
