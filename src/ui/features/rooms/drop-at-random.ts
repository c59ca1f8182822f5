import { middleOfCell } from '../../../camera/view.ts';
import { boundsOf, moveCells, type Cells } from '../../../core/cells/cells.ts';
import { middleOf } from '../../../core/geometry/box.ts';
import { boxOfBoard, scatter } from '../../../rooms/spans.ts';
import type { AppBoard } from '../../shared/contexts.ts';

/** Puts cells at a random place, wholly on the room's board, and shows where that was. */
export async function dropAtRandom(board: AppBoard, cells: Cells): Promise<void> {
  const { topology } = board.status.value!;
  const [whole, box] = [boxOfBoard(topology), boundsOf(cells)];
  const place = scatter(cells, topology, Math.random);
  const [x, y] = [whole.x + BigInt(place.x), whole.y + BigInt(place.y)];
  if (!(await board.apply({ type: 'place', cells: moveCells(cells, x - box.x, y - box.y) }))) {
    return;
  }

  const centre = middleOf({ ...box, x, y });
  board.marks.ring(centre);
  const { middle, width, height } = board.visibleArea();
  const seenAt = middleOfCell(board.animator.destination, centre);
  const [dx, dy] = [middle[0] - seenAt[0], middle[1] - seenAt[1]];
  if (Math.abs(dx) > width / 2 || Math.abs(dy) > height / 2) board.animator.pan([dx, dy]);
}
