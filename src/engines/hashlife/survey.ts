// Questions about a whole board, answered exactly however large it is.

import { BLOCK_LEVEL } from '../../core/block.ts';
import { EMPTY_BOX, max, min, type Box } from '../../core/box.ts';
import { blockBounds, sideOf } from '../../core/quadtree.ts';
import type { Samples, Window } from '../engine.ts';
import { alignWindow } from '../window.ts';
import type { Address } from './exports.ts';
import { cornerOf, EMPTY, type Forest, type Root } from './forest.ts';

/** The kernel counts in 32-bit floats, and plots at 32-bit places. */
const EXACT_BELOW = 2 ** 24;
const MAX_PLOT_LEVEL = 24;

export function populationOf(forest: Forest, root: Root): bigint {
  const seen = new Map<Address, bigint>();
  const count = (node: Address, level: number): bigint => {
    const estimate = forest.kernel.population(node, level);
    if (estimate < EXACT_BELOW) return BigInt(estimate);
    const total =
      seen.get(node) ??
      forest.quartersOf(node).reduce((sum, quarter) => sum + count(quarter, level - 1), 0n);
    seen.set(node, total);
    return total;
  };
  return count(root.node, root.level);
}

export function boundsOf(forest: Forest, root: Root): Box {
  if (root.node === EMPTY) return EMPTY_BOX;
  const side = sideOf(BLOCK_LEVEL);
  const [left, right] = [
    gapAtEdge(forest, root, [0, 2], (box) => box.x),
    gapAtEdge(forest, root, [1, 3], (box) => side - box.x - box.width),
  ];
  const [top, bottom] = [
    gapAtEdge(forest, root, [0, 1], (box) => box.y),
    gapAtEdge(forest, root, [2, 3], (box) => side - box.y - box.height),
  ];
  const { x, y } = cornerOf(root);
  const whole = sideOf(root.level);
  return { x: x + left, y: y + top, width: whole - left - right, height: whole - top - bottom };
}

/** How far in from one edge the first cell lies. It looks only at the squares nearest that edge. */
function gapAtEdge(
  forest: Forest,
  root: Root,
  near: number[],
  gapIn: (box: Box) => bigint,
): bigint {
  let gap = 0n;
  let front = new Set([root.node]);
  for (let level = root.level; level > BLOCK_LEVEL; level--) {
    const [nearer, further] = [new Set<Address>(), new Set<Address>()];
    for (const node of front) {
      forest.quartersOf(node).forEach((quarter, slot) => {
        if (quarter !== EMPTY) (near.includes(slot) ? nearer : further).add(quarter);
      });
    }
    if (nearer.size === 0) gap += sideOf(level - 1);
    front = nearer.size > 0 ? nearer : further;
  }
  return gap + [...front].map((node) => gapIn(blockBounds(forest.blockOf(node)))).reduce(min);
}

export function samplesOf(forest: Forest, root: Root, window: Window): Samples {
  const { kernel } = forest;
  const { column, row, ...aligned } = alignWindow(window, root.centre);
  const samplesIn = (level: number): bigint => sideOf(Math.max(level - window.level, 0));

  const plotQuarters = (node: Address, level: number, midX: bigint, midY: bigint): void => {
    const side = samplesIn(level - 1);
    forest.quartersOf(node).forEach((quarter, slot) => {
      const [x, y] = [slot & 1 ? midX : midX - side, slot & 2 ? midY : midY - side];
      const hidden = max(x, y) >= sideOf(MAX_PLOT_LEVEL) || min(x, y) + side <= 0n;
      if (quarter === EMPTY || hidden) return;
      if (side <= sideOf(MAX_PLOT_LEVEL)) kernel.plot(quarter, level - 1, Number(x), Number(y));
      else plotQuarters(quarter, level - 1, x + side / 2n, y + side / 2n);
    });
  };

  kernel.openWindow(aligned.level, aligned.columns, aligned.rows);
  plotQuarters(root.node, root.level, -column, -row);
  const address = kernel.closeSheet() >>> 0;
  return {
    ...aligned,
    values: new Uint8Array(kernel.memory.buffer, address, aligned.columns * aligned.rows),
  };
}
