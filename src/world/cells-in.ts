import { CellsBuilder } from '../core/cells/cells-builder.ts';
import { NO_CELLS, type Cells } from '../core/cells/cells.ts';
import { crop } from '../core/cells/crop.ts';
import { checkPieceSize } from '../core/cells/piece.ts';
import { intersection, isEmptyBox, type Box } from '../core/geometry/box.ts';
import { boardBox } from '../core/geometry/topology.ts';
import type { World } from './world.ts';

/** A box up to this size is sampled, at a cost that does not follow the size of the world. */
const LONGEST_SAMPLED_SIDE = 512n;

/** A copy of a part of a world. */
export function cellsIn(world: World, box: Box): Cells {
  const { x, y, width, height } = intersection(box, boardBox(world.topology, box));
  if (isEmptyBox({ x, y, width, height })) return NO_CELLS;
  if (width > LONGEST_SAMPLED_SIDE || height > LONGEST_SAMPLED_SIDE) {
    const cells = crop(world.pattern().cells, box);
    checkPieceSize(cells);
    return cells;
  }
  const [columns, rows] = [Number(width), Number(height)];
  const { values } = world.sample({ x, y, level: 0, columns, rows });
  const builder = new CellsBuilder();
  values.subarray(0, columns * rows).forEach((state, at) => {
    if (state) builder.set(at % columns, Math.floor(at / columns), state);
  });
  return builder.build({ x, y });
}
