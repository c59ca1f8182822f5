import { similarity } from '../../../camera/matrix.ts';
import { moved, recentred } from '../../../camera/view.ts';
import type { Box } from '../../../core/geometry/box.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { cornersOf } from './tools/hit-test.ts';

/** In pixels, for a finger to take hold of a corner. */
const MARGIN = 16;
/** With less room than this above the bars, nothing would be gained. */
const LEAST_ROOM = 48;

/**
 * Moves the view, no more than it must, to bring a box out from under the mode's bar. One that is
 * taller than the screen, or off it, is being looked at in part or not at all, and stays.
 */
export function uncover(app: ModeContext, box: Box): void {
  const view = app.board.animator.destination;
  const corners = cornersOf(view, box).map(({ at }) => at);
  const [top, bottom] = rangeOf(corners.map(([, y]) => y));
  const [left, right] = rangeOf(corners.map(([x]) => x));
  const { middle, height } = app.board.visibleArea();
  const [ceiling, floor] = [middle[1] - height / 2, app.topOfBars() - MARGIN];
  const inSight = top < innerHeight / 2 && left < innerWidth / 2 && right > -innerWidth / 2;
  if (bottom <= floor + 1 || floor - ceiling < LEAST_ROOM) return;
  if (!inSight || bottom - top > innerHeight) return;

  const zoom = Math.min((floor - ceiling) / (bottom - top), 1);
  const across = (left + right) / 2;
  const move = similarity(zoom, 0, [across, bottom], [across, floor]);
  app.board.animator.glideTo(recentred(moved(view, move)));
}

function rangeOf(places: readonly number[]): [least: number, most: number] {
  return [Math.min(...places), Math.max(...places)];
}
