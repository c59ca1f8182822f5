import { encloses, intersection, isEmptyBox, moveBox, type Box } from '../geometry/box.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, columnMask, type Block } from './block.ts';
import type { Cells } from './cells.ts';
import { sideOf, SQUARES, type TreeMaker } from './quadtree.ts';

export type Side = 'inside' | 'outside';

/** The cells inside `box`. */
export function crop(cells: Cells, box: Box): Cells {
  return cut(cells, box, 'inside');
}

/** The cells outside `box`. */
export function erase(cells: Cells, box: Box): Cells {
  return cut(cells, box, 'outside');
}

function cut(cells: Cells, box: Box, keep: Side): Cells {
  const { root, level, x, y } = cells;
  return { ...cells, root: cutTree(SQUARES, root, level, moveBox(box, -x, -y), keep) };
}

/**
 * Only squares that the box's edge runs through are copied.
 *
 * @param box is measured from the tree's corner.
 */
export function cutTree<Node>(
  maker: TreeMaker<Node>,
  root: Node,
  rootLevel: number,
  box: Box,
  keep: Side,
): Node {
  // A repeated square is cut the same way all along an edge.
  const cuts = new Map<Node, Map<string, Node>>();

  const visit = (node: Node, level: number, window: Box): Node => {
    const whole = { x: 0n, y: 0n, width: sideOf(level), height: sideOf(level) };
    const covered = intersection(whole, window);
    if (!node || isEmptyBox(covered)) return keep === 'inside' ? maker.empty : node;
    if (encloses(covered, whole)) return keep === 'inside' ? node : maker.empty;
    const { x, y, width, height } = covered;
    if (level === BLOCK_LEVEL) {
      const edges = [x, y, x + width, y + height].map(Number) as Edges;
      return maker.nodeOf(cutBlock(maker.blockOf(node).slice(), edges, keep));
    }

    const known = cuts.get(node) ?? new Map<string, Node>();
    const key = [x, y, width, height].join();
    if (!known.has(key)) {
      const [half, quarters] = [sideOf(level - 1), maker.quartersOf(node)];
      const quarter = (slot: number): Node =>
        visit(
          quarters[slot]!,
          level - 1,
          moveBox(covered, slot & 1 ? -half : 0n, slot & 2 ? -half : 0n),
        );
      const joined = maker.join(quarter(0), quarter(1), quarter(2), quarter(3));
      cuts.set(node, known.set(key, joined));
    }
    return known.get(key)!;
  };

  return visit(root, rootLevel, box);
}

/** The last two lie just outside. */
export type Edges = [left: number, top: number, right: number, bottom: number];

/** Changes the block itself. The edges are measured from its corner, and may lie beyond it. */
export function cutBlock(block: Block, [left, top, right, bottom]: Edges, keep: Side): Block {
  const mask = columnMask(Math.max(left, 0), Math.min(right, BLOCK_SIZE));
  for (let index = 0; index < block.length; index++) {
    const row = index % BLOCK_SIZE;
    const inside = row >= top && row < bottom ? mask : 0;
    block[index]! &= keep === 'inside' ? inside : ~inside;
  }
  return block;
}
