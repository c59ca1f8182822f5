import { encloses, isEmptyBox, moveBox, type Box } from '../core/box.ts';
import { boxOfBoard, type Sides } from './spans.ts';

/**
 * The part of a world that a room's board takes. Cells that all fit where they are stay there;
 * any others are centred.
 */
export function frameAround(bounds: Box, sides: Sides): { frame: Box; crops: boolean } {
  const board = boxOfBoard(sides);
  if (isEmptyBox(bounds) || encloses(board, bounds)) return { frame: board, crops: false };
  const frame = moveBox(board, bounds.x + bounds.width / 2n, bounds.y + bounds.height / 2n);
  return { frame, crops: !encloses(frame, bounds) };
}
