import type { FollowMode, FollowRequest } from '../../../camera/follow/follower.ts';
import { boxIn, isAlike, isSame, shiftBetween } from '../../../camera/view.ts';
import { reducedMotion } from '../../../client/input/reduced-motion.ts';
import { onChange } from '../../../core/signals.ts';
import type { App } from '../../shell/app.ts';

/** In pixels. A shorter drag is a slip, as when one finger of a pinch lifts before the other. */
const SLIP = 16;

let lastOrder: FollowRequest | undefined;

/** Hands the camera to the worker until the user takes it back. Says whether that worked. */
export async function follow(app: App, mode: FollowMode): Promise<boolean> {
  const { bridge, camera, following, animator } = app.board;
  following.value = undefined;
  animator.stop();
  const area = app.board.visibleArea();
  const order = (lastOrder = { mode, area, eased: !reducedMotion.matches });
  if (!(await bridge.call('follow', order, boxIn(camera.view.value, area)))) return false;
  if (order !== lastOrder) return true;

  let steered = camera.view.value;
  const stop = (): void => {
    following.value = undefined;
  };
  // The visible area has its new shape once the page has been laid out.
  const remeasure = (): unknown =>
    requestAnimationFrame(() => {
      if (following.value === mode) {
        void app.notices.attempt('Could not follow', () => follow(app, mode));
      }
    });
  addEventListener('resize', remeasure);
  const subscriptions = [
    bridge.on('frame', ({ steeredTo }) => {
      if (!steeredTo || camera.moving || isSame(steeredTo, steered)) return;
      // A rider may zoom and turn, and this frame was on its way when they did.
      if (mode === 'spaceship' && !isAlike(steeredTo, steered)) return;
      camera.jumpTo((steered = steeredTo));
    }),
    onChange(camera.view, (view) => {
      if (view === steered) return;
      if (mode === 'whole') return stop();
      if (camera.moving) return;
      if (isAlike(view, steered) && shiftBetween(steered, view) > SLIP) stop();
      steered = view;
    }),
    onChange(app.board.ready, stop),
    onChange(app.timelineShown, remeasure),
    () => removeEventListener('resize', remeasure),
  ];
  following.value = mode;
  const untilStopped = onChange(following, () => {
    for (const unsubscribe of [...subscriptions, untilStopped]) unsubscribe();
    bridge.tell('stopFollowing');
  });
  return true;
}
