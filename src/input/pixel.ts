import type { Vector } from '../camera/matrix.ts';

/** Counts from the board's middle, measured now: a remembered layout would toggle wrong cells. */
export function pixelOf(board: Element, place: { clientX: number; clientY: number }): Vector {
  const { left, top, width, height } = board.getBoundingClientRect();
  return [place.clientX - left - width / 2, place.clientY - top - height / 2];
}
