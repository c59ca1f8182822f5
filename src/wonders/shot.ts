import { similarity } from '../camera/matrix.ts';
import { SCALES, type Area, type View } from '../camera/view.ts';
import type { Shot } from './wonder.ts';

/** Shows all of a shot in an area. Unlike `fitted`, it changes smoothly with the shot. */
export function viewOfShot({ x, y, width, height, angle = 0 }: Shot, area: Area): View {
  const scale = Math.min(area.width / width, area.height / height, SCALES.blank);
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return {
    origin: { x: BigInt(left), y: BigInt(top) },
    matrix: similarity(scale, angle, [x - left, y - top], area.middle),
  };
}
