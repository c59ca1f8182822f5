import type { FollowMode } from '../camera/follow/guide.ts';
import { angleOf, scaleOf } from '../camera/matrix.ts';
import { boxIn, type View } from '../camera/view.ts';
import type { App } from './app.ts';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Hands the camera to the worker until the user takes it back. Says whether that worked. */
export async function follow(app: App, mode: FollowMode): Promise<boolean> {
  const { bridge, camera, following, pilot } = app;
  following.set(undefined);
  pilot.stop();
  const area = app.clearing();
  const order = { mode, area, eased: !reducedMotion.matches };
  if (!(await bridge.call('follow', order, boxIn(camera.view.value, area)))) return false;

  let steered = camera.view.value;
  const stop = (): void => following.set(undefined);
  const subscriptions = [
    bridge.on('frame', ({ steeredTo }) => {
      if (!steeredTo || camera.moving || isSame(steeredTo, steered)) return;
      // A rider may zoom and turn, and this frame was on its way when they did.
      if (mode === 'spaceship' && !isAlike(steeredTo, steered)) return;
      camera.jumpTo((steered = steeredTo));
    }),
    camera.view.subscribe((view) => {
      if (view === steered) return;
      if (mode === 'whole') return stop();
      if (camera.moving) return;
      if (isAlike(view, steered)) stop();
      steered = view;
    }),
    app.ready.subscribe(stop),
  ];
  following.set(mode);
  const untilStopped = following.subscribe(() => {
    for (const unsubscribe of [...subscriptions, untilStopped]) unsubscribe();
    bridge.tell('stopFollowing');
  });
  return true;
}

/** Equal in zoom and turn, wherever they look. */
function isAlike({ matrix: a }: View, { matrix: b }: View): boolean {
  return (
    Math.abs(scaleOf(a) / scaleOf(b) - 1) < 1e-6 &&
    Math.abs(Math.sin((angleOf(a) - angleOf(b)) / 2)) < 1e-6
  );
}

function isSame(a: View, b: View): boolean {
  const shift = Math.hypot(a.matrix[4] - b.matrix[4], a.matrix[5] - b.matrix[5]);
  return a.origin.x === b.origin.x && a.origin.y === b.origin.y && shift < 1e-6 && isAlike(a, b);
}
