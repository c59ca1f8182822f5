import { encloses } from '../geometry/box.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, occupiedRow, type Block } from './block.ts';
import { extentOf, type Cells } from './cells.ts';
import { sideOf, SQUARES, type Square, type TreeMaker } from './quadtree.ts';
import { realign } from './realign.ts';

/** Both together. Where each has a cell that is not dead, the one of `over` counts. */
export function overlay(under: Cells, over: Cells): Cells {
  if (!under.root || !over.root) return over.root ? over : under;
  const base = grownAround(under, over);
  const upper = realign(over, base, base.level).root;
  return { ...base, root: overlayTrees(SQUARES, base.root, upper, base.level) };
}

/** The same for two trees that cover one square. Only where both have cells is anything copied. */
export function overlayTrees<Node>(
  maker: TreeMaker<Node>,
  under: Node,
  over: Node,
  rootLevel: number,
): Node {
  // A square that stands in many places meets the same partner in many of them.
  const merged = new Map<Node, Map<Node, Node>>();

  const merge = (lower: Node, upper: Node, level: number): Node => {
    if (!lower || !upper) return upper || lower;
    if (level === BLOCK_LEVEL) {
      const [below, above] = [maker.blockOf(lower), maker.blockOf(upper)];
      const block = new Uint32Array(Math.max(below.length, above.length));
      block.set(below);
      return maker.nodeOf(overlayBlock(block, above));
    }
    const known = merged.get(lower) ?? new Map<Node, Node>();
    if (!known.has(upper)) {
      const [below, above] = [maker.quartersOf(lower), maker.quartersOf(upper)];
      const quarter = (slot: number): Node => merge(below[slot]!, above[slot]!, level - 1);
      const joined = maker.join(quarter(0), quarter(1), quarter(2), quarter(3));
      merged.set(lower, known.set(upper, joined));
    }
    return known.get(upper)!;
  };

  return merge(under, over, rootLevel);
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

/**
 * Changes `lower` itself, which has no fewer planes. The corner of `upper` lies at `dx`,`dy` from
 * its own, less than a block away.
 */
export function overlayBlock(lower: Block, upper: Block, dx = 0, dy = 0): Block {
  const moved = (bits: number): number => (dx < 0 ? bits >>> -dx : bits << dx);
  for (let y = Math.max(dy, 0); y < BLOCK_SIZE + Math.min(dy, 0); y++) {
    const covered = moved(occupiedRow(upper, y - dy));
    for (let row = y; covered && row < lower.length; row += BLOCK_SIZE) {
      lower[row] = (lower[row]! & ~covered) | moved(upper[row - dy] ?? 0);
    }
  }
  return lower;
}
