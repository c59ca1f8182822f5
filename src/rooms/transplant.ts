import { encloses, isEmptyBox, middleOf, moveBox, type Box } from '../core/box.ts';
import type { Size } from '../core/size.ts';
import { boxOfBoard } from './spans.ts';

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
