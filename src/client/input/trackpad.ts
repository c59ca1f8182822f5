import { DEGREE, similarity, transform, type Vector } from '../../camera/matrix.ts';
import { TouchTransform, type Finger } from '../../camera/touch-transform.ts';
import type { CameraAnimator } from './camera-animator.ts';
import { isPageMagnified } from './page-zoom.ts';
import { pixelsOn } from './pixel.ts';

/** Safari's own event. Both `scale` and `rotation`, in degrees, count from the gesture's start. */
interface GestureEvent extends MouseEvent {
  readonly scale: number;
  readonly rotation: number;
}

/** How far from the pointer the imagined fingers begin, in pixels. */
const REACH = 100;

/**
 * Safari reports a trackpad's pinch and turn as gesture events, where other browsers send a wheel.
 * On iOS it sends them along with the touches, which already move the board.
 */
export function listenToTrackpad(
  board: HTMLElement,
  animator: CameraAnimator,
  signal: AbortSignal,
): void {
  let touches = 0;
  let pinch: { readonly touchTransform: TouchTransform; readonly about: Vector } | undefined;

  const start = (event: GestureEvent): void => {
    pinch = undefined;
    if (touches > 0) return;
    animator.yieldToUser();
    pinch = { touchTransform: new TouchTransform(animator.camera), about: pixelsOn(board)(event) };
    pinch.touchTransform.hold(fingersOf(event, pinch.about));
  };
  const change = (event: GestureEvent): void =>
    pinch?.touchTransform.follow(fingersOf(event, pinch.about));
  const end = (): void => {
    if (!pinch) return;
    animator.camera.fold();
    animator.snap(pinch.about);
    pinch = undefined;
  };

  const handlers = { gesturestart: start, gesturechange: change, gestureend: end };
  for (const [type, handle] of Object.entries(handlers)) {
    const listener = (event: Event): void => {
      if (!pinch && isPageMagnified()) return;
      // Left alone, it would zoom the page.
      event.preventDefault();
      handle(event as GestureEvent);
    };
    board.addEventListener(type, listener, { signal });
  }

  const options = { capture: true, signal };
  for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
    addEventListener(type, (event) => (touches = event.touches.length), options);
  }
  // A pinch that also arrived as a wheel would zoom twice.
  const dropWheel = (event: WheelEvent): void => {
    if (!pinch || !event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
  };
  board.addEventListener('wheel', dropWheel, options);
}

/** Two fingers that would have made this gesture on a screen, so that both feel the same. */
function fingersOf({ scale, rotation }: GestureEvent, about: Vector): Finger[] {
  const move = similarity(scale, rotation * DEGREE, [0, 0], about);
  return [-REACH, REACH].map((x, id) => ({ id, at: transform(move, [x, 0]) }));
}
