import type { Point } from '../../../core/cells/cell.ts';
import type { Box } from '../../../core/geometry/box.ts';
import { formatCount } from '../../shared/wording.ts';

/** As in Golly and in files: x grows to the right, and y downwards. */
export function formatPlace({ x, y }: Point): string {
  const signed = (at: bigint): string => (at < 0n ? `−${formatCount(-at)}` : formatCount(at));
  return `x ${signed(x)}, y ${signed(y)}`;
}

/** Its size, and the place of its top left. */
export function formatBox(box: Box): string {
  return `${formatCount(box.width)} × ${formatCount(box.height)} at ${formatPlace(box)}`;
}
