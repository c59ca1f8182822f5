import { DEGREE, similarity, translation } from '../../camera/matrix.ts';
import { allowedZoom } from '../../camera/view.ts';
import type { CameraAnimator } from './camera-animator.ts';
import { isPageMagnified } from './page-zoom.ts';
import { pixelsOn } from './pixel.ts';

const PIXELS_A_LINE = 32;
/** How far a wheel rolls to double the zoom. A trackpad's pinch reports far smaller distances. */
const DOUBLING = { wheel: 300, pinch: 70 };
const TURN_A_PIXEL = 0.15 * DEGREE;
const RIGHT_OR_MIDDLE = 2 | 4;

/** The wheel zooms at the pointer, or turns with Shift; the other buttons pan in any tool. */
export function listenToMouse(
  board: HTMLElement,
  animator: CameraAnimator,
  signal: AbortSignal,
): void {
  const { camera } = animator;

  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey && isPageMagnified()) return;
    event.preventDefault();
    animator.yieldToUser();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    const about = pixelsOn(board)(event);
    if (event.shiftKey) {
      // With Shift, most systems report the wheel as horizontal.
      camera.move(similarity(1, (event.deltaY || event.deltaX) * unit * TURN_A_PIXEL, about));
    } else {
      const doublings = (-event.deltaY * unit) / DOUBLING[event.ctrlKey ? 'pinch' : 'wheel'];
      const factor = 2 ** Math.min(Math.max(doublings, -1), 1);
      camera.move(similarity(allowedZoom(camera.view.value, factor), 0, about));
    }
  };

  let last: PointerEvent | undefined;
  const pan = (event: PointerEvent): void => {
    const panning = event.pointerType === 'mouse' && event.buttons & RIGHT_OR_MIDDLE;
    if (panning && last) {
      animator.yieldToUser();
      board.setPointerCapture(event.pointerId);
      camera.move(translation([event.clientX - last.clientX, event.clientY - last.clientY]));
    }
    last = panning ? event : undefined;
  };

  board.addEventListener('wheel', onWheel, { passive: false, signal });
  board.addEventListener('pointerdown', pan, { signal });
  board.addEventListener('pointermove', pan, { signal });
  board.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
