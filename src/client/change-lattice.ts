import { transform } from '../camera/matrix.ts';
import { matrixFrom, type Area, type View } from '../camera/view.ts';
import { isEmptyBox, type Box } from '../core/geometry/box.ts';

/** The view may have been made while less of the screen was covered. */
const SLACK = 1.3;

/** Whether a box that was all in sight no longer is, now that its rows have slid. */
export function slidOutOfSight(box: Box, area: Area, before: View, after: View): boolean {
  return !isEmptyBox(box) && reach(box, area, before) <= SLACK && reach(box, area, after) > 1;
}

/** How far out its furthest corner lies: 1 is at the edge of the area. */
function reach(box: Box, { middle, width, height }: Area, view: View): number {
  const matrix = matrixFrom(box, view);
  const corners = [0n, box.width].flatMap((x) =>
    [0n, box.height].map((y) => transform(matrix, [Number(x), Number(y)])),
  );
  const shares = corners.flatMap(([x, y]) => [(x - middle[0]) / width, (y - middle[1]) / height]);
  return 2 * Math.max(...shares.map(Math.abs));
}
