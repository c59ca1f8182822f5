import { encloses } from '../geometry/box.ts';
import { BLOCK_SIZE, occupiedRow, type Block } from './block.ts';
import { extentOf, type Cells } from './cells.ts';
import { isBlock, join, sideOf, type Quarters, type Square } from './quadtree.ts';
import { realign } from './realign.ts';

/** Both together. Where each has a cell that is not dead, the one of `over` counts. */
export function overlay(under: Cells, over: Cells): Cells {
  if (!under.root || !over.root) return over.root ? over : under;
  const base = grownAround(under, over);
  // A square that stands in many places meets the same partner in many of them.
  const merged = new Map<Square, Map<Square, Square>>();

  const merge = (lower: Square, upper: Square): Square => {
    if (!lower || !upper) return upper ?? lower;
    if (isBlock(lower)) return mergeBlocks(lower, upper as Block);
    const known = merged.get(lower) ?? new Map<Square, Square>();
    if (!known.has(upper)) {
      const quarter = (slot: number): Square => merge(lower[slot]!, (upper as Quarters)[slot]!);
      merged.set(lower, known.set(upper, join(quarter(0), quarter(1), quarter(2), quarter(3))));
    }
    return known.get(upper)!;
  };

  return { ...base, root: merge(base.root, realign(over, base, base.level).root) };
}

/** Doubles the tree toward `other` until it covers it, so that its own blocks stay as they are. */
function grownAround(cells: Cells, other: Cells): Cells {
  if (encloses(extentOf(cells), extentOf(other))) return cells;
  const [west, north] = [other.x < cells.x, other.y < cells.y];
  const quarters: [Square, Square, Square, Square] = [null, null, null, null];
  quarters[Number(west) + 2 * Number(north)] = cells.root;
  const side = sideOf(cells.level);
  const [x, y] = [west ? cells.x - side : cells.x, north ? cells.y - side : cells.y];
  return grownAround({ root: quarters, level: cells.level + 1, x, y }, other);
}

function mergeBlocks(lower: Block, upper: Block): Block {
  return Uint32Array.from({ length: Math.max(lower.length, upper.length) }, (_, index) => {
    const covered = occupiedRow(upper, index % BLOCK_SIZE);
    return (upper[index] ?? 0) | ((lower[index] ?? 0) & ~covered);
  });
}
