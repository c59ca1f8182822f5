// The widths of a lesson board's rows and columns, in cells. Row n is as high as column n is wide,
// so a diagonal stays one.

/** In pixels: the least that a finger can hit. */
export const LEAST_CELL = 44;

/** In pixels: the least for a cell that is only looked at. */
const LEAST_CLOSED_CELL = 20;

/**
 * On a board that is too wide, those with no open place give way to the rest. They still add up to
 * the board's side. Nothing, if even so the board would not fit.
 *
 * @param open says of each whether it has an open place.
 * @param width is in pixels.
 */
export function squeezedTracks(open: readonly boolean[], width: number): number[] | undefined {
  const openCount = open.filter(Boolean).length;
  const closedCell = (width - openCount * LEAST_CELL) / (open.length - openCount);
  if (closedCell < LEAST_CLOSED_CELL) return undefined;
  return open.map((isOpen) => ((isOpen ? LEAST_CELL : closedCell) * open.length) / width);
}
