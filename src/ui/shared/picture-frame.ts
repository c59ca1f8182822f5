import { formatMatrix, transform, type Vector } from '../../camera/matrix.ts';
import type { Box } from '../../core/geometry/box.ts';
import { toPlane, type Lattice } from '../../core/geometry/lattice.ts';

/** How a small SVG picture shows a box of cells, whose places count from the box's corner. */
export interface PictureFrame {
  /** For the group that holds the cells. */
  readonly transform: string;
  readonly middle: Vector;
  /** The longer of the sides that the box then has. */
  readonly side: number;
}

export function frameAround(box: Box, lattice: Lattice): PictureFrame {
  const [width, height] = [Number(box.width), Number(box.height)];
  const plane = toPlane(lattice);
  return {
    transform: formatMatrix(plane),
    middle: transform(plane, [width / 2, height / 2]),
    side: Math.max(width - height * plane[2], height * plane[3]),
  };
}
