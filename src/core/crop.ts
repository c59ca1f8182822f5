import { BLOCK_SIZE, columnMask, isEmptyBlock, type Block } from './block.ts';
import { encloses, intersection, isEmptyBox, moveBox, type Box } from './box.ts';
import type { Cells } from './cells.ts';
import { isBlock, join, sideOf, type Square } from './quadtree.ts';

/** The cells inside `box`. Only squares that the box's edge cuts are copied. */
export function crop(cells: Cells, box: Box): Cells {
  // A repeated square is cut the same way all along an edge.
  const cuts = new Map<Square, Map<string, Square>>();

  const visit = (square: Square, level: number, window: Box): Square => {
    const whole = { x: 0n, y: 0n, width: sideOf(level), height: sideOf(level) };
    const kept = intersection(whole, window);
    if (!square || isEmptyBox(kept)) return null;
    if (encloses(kept, whole)) return square;
    if (isBlock(square)) return cropBlock(square, kept);

    const known = cuts.get(square) ?? new Map<string, Square>();
    const key = [kept.x, kept.y, kept.width, kept.height].join();
    if (!known.has(key)) {
      const half = sideOf(level - 1);
      const quarter = (slot: number): Square =>
        visit(
          square[slot]!,
          level - 1,
          moveBox(kept, slot & 1 ? -half : 0n, slot & 2 ? -half : 0n),
        );
      cuts.set(square, known.set(key, join(quarter(0), quarter(1), quarter(2), quarter(3))));
    }
    return known.get(key)!;
  };

  return { ...cells, root: visit(cells.root, cells.level, moveBox(box, -cells.x, -cells.y)) };
}

function cropBlock(block: Block, { x, y, width, height }: Box): Square {
  const mask = columnMask(Number(x), Number(x + width));
  const [top, bottom] = [Number(y), Number(y + height)];
  const cropped = block.map((bits, index) => {
    const row = index % BLOCK_SIZE;
    return row >= top && row < bottom ? bits & mask : 0;
  });
  return isEmptyBlock(cropped) ? null : cropped;
}
