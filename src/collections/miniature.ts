import { BLOCK_SIZE, lowestBit, occupiedRow } from '../core/cells/block.ts';
import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { boundsOf, type Cells } from '../core/cells/cells.ts';
import { isBlock, sideOf, type Square } from '../core/cells/quadtree.ts';
import { max } from '../core/bigints.ts';

/** In cells. A preview is about this many pixels wide. */
const LONGEST_SIDE = 160n;

/**
 * Cells that are too large for a preview, halved until they fit: a cell for each square that holds
 * any. The cost follows the miniature, not the population.
 */
export function miniatureOf(cells: Cells): Cells | undefined {
  const box = boundsOf(cells);
  let halvings = 0n;
  while (max(box.width, box.height) >> halvings > LONGEST_SIDE) halvings++;
  if (halvings === 0n) return undefined;

  const miniature = new CellsBuilder();
  const scale = 2 ** Number(halvings);
  const visit = (square: Square, level: number, x: bigint, y: bigint): void => {
    if (!square) return;
    if (level <= halvings) return miniature.set(Number(x >> halvings), Number(y >> halvings));
    if (!isBlock(square)) {
      const half = sideOf(level - 1);
      return square.forEach((quarter, slot) =>
        visit(quarter, level - 1, slot & 1 ? x + half : x, slot & 2 ? y + half : y),
      );
    }
    const [left, top] = [Number(x), Number(y)];
    for (let row = 0; row < BLOCK_SIZE; row++) {
      for (let bits = occupiedRow(square, row); bits; bits &= bits - 1) {
        miniature.set(
          Math.floor((left + lowestBit(bits)) / scale),
          Math.floor((top + row) / scale),
        );
      }
    }
  };
  visit(cells.root, cells.level, cells.x - box.x, cells.y - box.y);
  return miniature.build();
}
