import { boundsOf, type Cells } from '../cells/cells.ts';
import { crop } from '../cells/crop.ts';
import { encloses, intersection } from './box.ts';
import { boardBox, isUnbounded, type Topology } from './topology.ts';

/** Drops the cells that lie off the board. */
export function keepOnBoard(topology: Topology, cells: Cells): Cells {
  if (isUnbounded(topology)) return cells;
  const bounds = boundsOf(cells);
  const board = boardBox(topology, bounds);
  return encloses(board, bounds) ? cells : crop(cells, intersection(board, bounds));
}
