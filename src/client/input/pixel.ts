import type { Vector } from '../../camera/matrix.ts';

type ClientPoint = { readonly clientX: number; readonly clientY: number };

/**
 * Takes events to pixels from the board's middle, as it is laid out now. Measuring forces a layout,
 * so a gesture does it once; but each does it afresh, or a changed layout would toggle wrong cells.
 */
export function pixelsOn(board: Element): (place: ClientPoint) => Vector {
  const { left, top, width, height } = board.getBoundingClientRect();
  return ({ clientX, clientY }) => [clientX - left - width / 2, clientY - top - height / 2];
}
