import { encloses, intersection, isEmptyBox, moveBox, type Box } from '../geometry/box.ts';
import { BLOCK_SIZE, columnMask, isEmptyBlock, type Block } from './block.ts';
import type { Cells } from './cells.ts';
import { isBlock, join, sideOf, type Square } from './quadtree.ts';

type Side = 'inside' | 'outside';

/** The cells inside `box`. */
export function crop(cells: Cells, box: Box): Cells {
  return cut(cells, box, 'inside');
}

/** The cells outside `box`. */
export function erase(cells: Cells, box: Box): Cells {
  return cut(cells, box, 'outside');
}

/** Only squares that the box's edge runs through are copied. */
function cut(cells: Cells, box: Box, keep: Side): Cells {
  // A repeated square is cut the same way all along an edge.
  const cuts = new Map<Square, Map<string, Square>>();

  const visit = (square: Square, level: number, window: Box): Square => {
    const whole = { x: 0n, y: 0n, width: sideOf(level), height: sideOf(level) };
    const covered = intersection(whole, window);
    if (!square || isEmptyBox(covered)) return keep === 'inside' ? null : square;
    if (encloses(covered, whole)) return keep === 'inside' ? square : null;
    if (isBlock(square)) return cutBlock(square, covered, keep);

    const known = cuts.get(square) ?? new Map<string, Square>();
    const key = [covered.x, covered.y, covered.width, covered.height].join();
    if (!known.has(key)) {
      const half = sideOf(level - 1);
      const quarter = (slot: number): Square =>
        visit(
          square[slot]!,
          level - 1,
          moveBox(covered, slot & 1 ? -half : 0n, slot & 2 ? -half : 0n),
        );
      cuts.set(square, known.set(key, join(quarter(0), quarter(1), quarter(2), quarter(3))));
    }
    return known.get(key)!;
  };

  return { ...cells, root: visit(cells.root, cells.level, moveBox(box, -cells.x, -cells.y)) };
}

function cutBlock(block: Block, { x, y, width, height }: Box, keep: Side): Square {
  const mask = columnMask(Number(x), Number(x + width));
  const [top, bottom] = [Number(y), Number(y + height)];
  const kept = block.map((bits, index) => {
    const row = index % BLOCK_SIZE;
    const inside = row >= top && row < bottom ? mask : 0;
    return bits & (keep === 'inside' ? inside : ~inside);
  });
  return isEmptyBlock(kept) ? null : kept;
}
