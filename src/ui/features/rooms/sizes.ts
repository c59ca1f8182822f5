import type { Box } from '../../../core/geometry/box.ts';
import type { Size } from '../../../core/geometry/size.ts';
import { ROOM_SIDES } from '../../../rooms/limits.ts';
import { partTaken } from '../../../rooms/world-to-room.ts';

const square = (side: number): Size => ({ width: side, height: side });

/** The sizes that a new room is offered in, the smallest first. */
export const SIZES = [32, 64, ROOM_SIDES.usual, 256, ROOM_SIDES.most].map(square);

/** A glider gun fits, with cells that a phone still shows clearly. */
export const SUGGESTED = square(64);

/** A world's own board, if a room can have the same. */
export function sizeLike({ width, height }: Size): Size | undefined {
  const fits = (side: number): boolean => side >= ROOM_SIDES.least && side <= ROOM_SIDES.most;
  return fits(width) && fits(height) ? { width, height } : undefined;
}

/** The preferred size if it holds a pattern; otherwise the smallest that does, or the largest. */
export function sizeAround(bounds: Box, preferred: Size): Size {
  return [preferred, ...SIZES].find((size) => !partTaken(bounds, size).crops) ?? SIZES.at(-1)!;
}
