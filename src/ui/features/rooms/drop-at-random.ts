import { middleOfCell } from '../../../camera/view.ts';
import { boundsOf, moveCells, type Cells } from '../../../core/cells/cells.ts';
import { middleOf } from '../../../core/geometry/box.ts';
import { boxOfBoard, scatter } from '../../../rooms/spans.ts';
import type { App } from '../../shared/app.ts';

/** Puts cells at a random place, wholly on the room's board, and shows where that was. */
export async function dropAtRandom(app: App, cells: Cells): Promise<void> {
  const { topology } = app.board.status.value!;
  const [board, box] = [boxOfBoard(topology), boundsOf(cells)];
  const place = scatter(cells, topology, Math.random);
  const [x, y] = [board.x + BigInt(place.x), board.y + BigInt(place.y)];
  if (!(await app.apply({ type: 'place', cells: moveCells(cells, x - box.x, y - box.y) }))) return;

  const centre = middleOf({ ...box, x, y });
  app.board.marks.ring(centre);
  const { middle, width, height } = app.board.visibleArea();
  const seenAt = middleOfCell(app.board.animator.destination, centre);
  const [dx, dy] = [middle[0] - seenAt[0], middle[1] - seenAt[1]];
  if (Math.abs(dx) > width / 2 || Math.abs(dy) > height / 2) app.board.animator.pan([dx, dy]);
}
