import type { Rule } from '../core/rules/rule.ts';

/**
 * The cells that are linked to `seed` by shared neighbours, nearest links first.
 *
 * @param cellNear finds the cell so far from another, in whatever coordinates they have.
 */
export function clusterAround<C>(
  seed: C,
  { range }: Rule,
  cellNear: (cell: C, dx: number, dy: number) => C | undefined,
): C[] {
  const reach = 2 * range;
  const cluster = new Set([seed]);
  for (const cell of cluster) {
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const other = cellNear(cell, dx, dy);
        if (other) cluster.add(other);
      }
    }
  }
  return [...cluster];
}
