import { CellsBuilder } from '../cells/cells-builder.ts';
import type { Cells } from '../cells/cells.ts';
import type { Random } from '../cells/soup.ts';
import type { Box } from './box.ts';
import { waysOf, type Symmetry } from './symmetry.ts';

/** A soup in the part of `box` whose reflections all lie in `box` too. */
export function symmetricSoup(
  box: Box,
  density: number,
  random: Random,
  symmetry: Symmetry,
): Cells {
  const { centre, onCell } = symmetry;
  const builder = new CellsBuilder();
  const [width, height] = [Number(box.width), Number(box.height)];
  const corner = onCell ? 0 : 0.5;
  const [axisX, axisY] = [Number(centre.x - box.x) - corner, Number(centre.y - box.y) - corner];
  const group = waysOf(symmetry);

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
