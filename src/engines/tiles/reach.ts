// How far from their origin tiles can hold cells.

import { BLOCK_SIZE } from '../../core/cells/block.ts';
import type { Point } from '../../core/cells/cell.ts';
import { LimitError } from '../../core/errors.ts';
import { around, isWithin, type Box } from '../../core/geometry/box.ts';
import type { Topology } from '../../core/geometry/topology.ts';

/** Measured from the origin: where tiles have numbers, and where cells may be at a check. */
export const NUMBERED = around(2n ** 36n);
export const REACH = around(2n ** 35n);
/** How far cells can have got when a check stops them, and some to spare. */
const HELD = around(2n ** 35n + 2n ** 31n);
/** An unbounded side, as the kernel sees it: further than any tile. */
export const ENDLESS = around(2n ** 40n);

/** How many generations may pass between looks at whether the cells are still in reach. */
export const GENERATIONS_PER_CHECK = 2n ** 30n;

/** It keeps to the blocks of a tree with this corner, so that a snapshot has the same ones. */
export function originFor({ width, height }: Topology, corner: Point, bounds: Box): Point {
  const middle = (start: bigint, side: bigint, first: bigint): bigint =>
    first + ((start + side / 2n - first) & -BigInt(BLOCK_SIZE));
  const origin = {
    x: width ? 0n : middle(bounds.x, bounds.width, corner.x),
    y: height ? 0n : middle(bounds.y, bounds.height, corner.y),
  };
  if (!isWithin(HELD, origin, bounds)) throw outOfReach();
  return origin;
}

export function outOfReach(): LimitError {
  return new LimitError('the tiles engine holds cells at most 2^36 apart');
}
