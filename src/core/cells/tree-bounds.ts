import { EMPTY_BOX, type Box } from '../geometry/box.ts';
import { BLOCK_LEVEL, BLOCK_SIZE, lowestBit, occupiedRow, type Block } from './block.ts';
import type { Point } from './cell.ts';
import { sideOf, type TreeReader } from './quadtree.ts';

/** For each edge: the quarters that touch it, and a block's empty space before it. */
const EDGES = {
  left: { near: [0, 2], marginIn: (block: Block) => lowestBit(occupiedColumns(block)) },
  right: { near: [1, 3], marginIn: (block: Block) => Math.clz32(occupiedColumns(block)) },
  top: { near: [0, 1], marginIn: (block: Block) => lowestBit(occupiedRows(block)) },
  bottom: { near: [2, 3], marginIn: (block: Block) => Math.clz32(occupiedRows(block)) },
};

/** The tight box around a tree's cells. Only the squares along its rim are visited. */
export function treeBounds<Node>(
  reader: TreeReader<Node>,
  root: Node,
  level: number,
  corner: Point,
): Box {
  if (!root) return EMPTY_BOX;

  const marginAt = ({ near, marginIn }: (typeof EDGES)['left']): bigint => {
    let margin = 0n;
    let rim = new Set<Node>([root]);
    for (let at = level; at > BLOCK_LEVEL; at--) {
      const [nearer, further] = [new Set<Node>(), new Set<Node>()];
      for (const node of rim) {
        reader.quartersOf(node).forEach((quarter, slot) => {
          if (quarter) (near.includes(slot) ? nearer : further).add(quarter);
        });
      }
      if (nearer.size === 0) margin += sideOf(at - 1);
      rim = nearer.size > 0 ? nearer : further;
    }
    let least = BLOCK_SIZE;
    for (const node of rim) least = Math.min(least, marginIn(reader.blockOf(node)));
    return margin + BigInt(least);
  };

  const [left, top] = [marginAt(EDGES.left), marginAt(EDGES.top)];
  const width = sideOf(level) - left - marginAt(EDGES.right);
  const height = sideOf(level) - top - marginAt(EDGES.bottom);
  return { x: corner.x + left, y: corner.y + top, width, height };
}

function occupiedColumns(block: Block): number {
  return block.reduce((columns, row) => columns | row, 0);
}

function occupiedRows(block: Block): number {
  let rows = 0;
  for (let y = 0; y < BLOCK_SIZE; y++) if (occupiedRow(block, y)) rows |= 1 << y;
  return rows;
}
