// Questions about a whole board, answered exactly however large it is.

import { max, min } from '../../core/bigints.ts';
import { sideOf } from '../../core/cells/quadtree.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { SampleRegion, Samples } from '../engine.ts';
import { alignRegion, samplesAt } from '../sample-region.ts';
import type { Address } from './exports.ts';
import { EMPTY, type Forest, type Root } from './forest.ts';

/** The kernel counts in 32-bit floats, and plots at 32-bit places. */
const EXACT_BELOW = 2 ** 24;
const MAX_PLOT_LEVEL = 24;

export function populationOfRoot(forest: Forest, root: Root): bigint {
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

export function samplesOfRoot(
  forest: Forest,
  root: Root,
  region: SampleRegion,
  rule: Rule,
): Samples {
  const { kernel } = forest;
  const { column, row, ...aligned } = alignRegion(region, root.centre);
  const samplesIn = (level: number): bigint => sideOf(Math.max(level - region.level, 0));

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
  return samplesAt(kernel.memory, kernel.closeSheet() >>> 0, aligned, rule);
}
