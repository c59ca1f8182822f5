import type { Cells } from '../core/cells/cells.ts';
import { crop } from '../core/cells/crop.ts';
import { checkPieceSize } from '../core/cells/piece.ts';
import type { Box } from '../core/geometry/box.ts';
import type { World } from './world.ts';

/** A copy of a part of a world, if it is small enough to be picked up. */
export function cellsIn(world: World, box: Box): Cells {
  const cells = world.cellsIn?.(box) ?? crop(world.pattern().cells, box);
  checkPieceSize(cells);
  return cells;
}
