import { formatMatrix, transform, type Vector } from '../../camera/matrix.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { countRuns, runsOf } from '../../core/cells/runs.ts';
import type { Box } from '../../core/geometry/box.ts';
import { toPlane, type Lattice } from '../../core/geometry/lattice.ts';

/** How a small SVG picture shows a box of cells, whose places count from the box's corner. */
export interface PictureFrame {
  /** For the group that holds the cells. */
  readonly transform: string;
  readonly middle: Vector;
  /** The longer of the sides that it needs. */
  readonly side: number;
}

/** More than this in a frame are not looked over one by one. */
const MOST_RUNS = 2500n;

/**
 * A box of hexagons is a parallelogram, whose sharp corners are left out if no frame has cells there.
 *
 * @param drift is how far the box moves from each frame to the next.
 */
export function frameAround(
  box: Box,
  lattice: Lattice,
  frames: readonly Cells[],
  drift: Vector = [0, 0],
): PictureFrame {
  const [width, height] = [Number(box.width), Number(box.height)];
  const plane = toPlane(lattice);
  let [left, right] = [height * plane[2], width];
  if (
    lattice === 'hexagonal' &&
    frames.some(({ root }) => root) &&
    frames.every((frame) => countRuns(frame) <= MOST_RUNS)
  ) {
    const [first, last] = spanOfHexagons(frames, box, transform(plane, drift)[0]);
    [left, right] = [Math.max(left, first), Math.min(right, last)];
  }
  return {
    transform: formatMatrix(plane),
    middle: [(left + right) / 2, (height * plane[3]) / 2],
    side: Math.max(right - left, height * plane[3]),
  };
}

function spanOfHexagons(frames: readonly Cells[], box: Box, drift: number): [number, number] {
  let [left, right] = [Infinity, -Infinity];
  frames.forEach((frame, time) => {
    for (const { x, y, length } of runsOf(frame, box)) {
      const start = x - (y + 0.5) / 2 - drift * time;
      [left, right] = [Math.min(left, start), Math.max(right, start + length)];
    }
  });
  return [left, right];
}
