import { boundsOf, type Cells } from '../core/cells/cells.ts';
import { frameAround } from '../core/cells/framing.ts';
import { encloses, isEmptyBox, middleOf, moveBox, type Box } from '../core/geometry/box.ts';
import type { Size } from '../core/geometry/size.ts';
import type { Span } from '../engines/colour/colour-board.ts';
import { boxOfBoard, spansOf } from './spans.ts';

/**
 * The part of a world that a room's board takes. Cells that all fit where they are stay there;
 * any others are centred.
 */
export function partTaken(bounds: Box, size: Size): { frame: Box; crops: boolean } {
  const board = boxOfBoard(size);
  if (isEmptyBox(bounds) || encloses(board, bounds)) return { frame: board, crops: false };
  const { x, y } = middleOf(bounds);
  const frame = moveBox(board, x, y);
  return { frame, crops: !encloses(frame, bounds) };
}

/** The cells that a new room starts with. Of a world that is too large, as many as can be. */
export function spansTaken(cells: Cells, size: Size): Span[] {
  const { frame, crops } = partTaken(boundsOf(cells), size);
  return spansOf(cells, crops ? frameAround(cells, size) : frame);
}
