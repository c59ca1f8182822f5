import type { Point } from '../cells/cell.ts';
import { CellsBuilder } from '../cells/cells-builder.ts';
import type { Cells } from '../cells/cells.ts';
import type { Random } from '../cells/soup.ts';
import type { Box } from './box.ts';
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  HALF_TURN,
  ORIENTATIONS,
  orientPoint,
  TURN_LEFT,
  TURN_RIGHT,
  UPRIGHT,
  type Orientation,
} from './orientation.ts';

/** The orientations in which a pattern of each kind looks the same. */
export const SYMMETRIES = {
  mirror: [UPRIGHT, FLIP_X],
  diagonal: [UPRIGHT, FLIP_DIAGONAL],
  halfTurn: [UPRIGHT, HALF_TURN],
  twoMirrors: [UPRIGHT, FLIP_X, FLIP_Y, HALF_TURN],
  quarterTurn: [UPRIGHT, TURN_RIGHT, HALF_TURN, TURN_LEFT],
  kaleidoscope: ORIENTATIONS,
} satisfies Record<string, readonly Orientation[]>;

export type SymmetryKind = keyof typeof SYMMETRIES;

export interface Symmetry {
  readonly kind: SymmetryKind;
  readonly centre: Point;
  /** The axes cross in the middle of that cell; otherwise at its top left corner. */
  readonly onCell: boolean;
}

/** The point itself, and then its reflections. One on an axis comes more than once. */
export function imagesOf(point: Point, { kind, centre, onCell }: Symmetry): Point[] {
  // In half cells, a corner is as whole a number as a middle.
  const half = onCell ? 0n : 1n;
  const offset = { x: 2n * (point.x - centre.x) + half, y: 2n * (point.y - centre.y) + half };
  return SYMMETRIES[kind].map((orientation) => {
    const { x, y } = orientPoint(offset, orientation);
    return { x: centre.x + (x - half) / 2n, y: centre.y + (y - half) / 2n };
  });
}

/** A soup in the part of `box` whose reflections all lie in `box` too. */
export function symmetricSoup(
  box: Box,
  density: number,
  random: Random,
  { kind, centre, onCell }: Symmetry,
): Cells {
  const builder = new CellsBuilder();
  const [width, height] = [Number(box.width), Number(box.height)];
  const corner = onCell ? 0 : 0.5;
  const [axisX, axisY] = [Number(centre.x - box.x) - corner, Number(centre.y - box.y) - corner];
  const group = SYMMETRIES[kind];

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [dx, dy] = [x - axisX, y - axisY];
      // Of a cell and its reflections, the first in reading order decides for them all.
      const decides = group.every((way) => {
        const [column, row] = [
          axisX + way[0] * dx + way[2] * dy,
          axisY + way[1] * dx + way[3] * dy,
        ];
        const inside = column >= 0 && column < width && row < height;
        return inside && (row > y || (row === y && column >= x));
      });
      if (!decides || random() >= density) continue;
      for (const [a, b, c, d] of group) {
        builder.set(axisX + a * dx + c * dy, axisY + b * dx + d * dy);
      }
    }
  }
  return builder.build(box);
}
