import Hammer from 'hammerjs';
import type { Vector } from '../../camera/matrix.ts';
import { TouchTransform, type Finger } from '../../camera/touch-transform.ts';
import type { CameraAnimator } from './camera-animator.ts';
import { isPageMagnified } from './page-zoom.ts';
import { pixelsOn } from './pixel.ts';
import type { Drag, Tool } from './tools/tool.ts';
import { VelocityTracker } from './velocity-tracker.ts';

/** A tap may wander 10 px. The half keeps Hammer's tap and pan from both refusing a distance. */
const TAP_SLOP = 10.5;

const LONG_PRESS_MS = 450;

/** From the first finger down to the last one up. */
interface Gesture {
  /** Not yet known, a tool's drag, or a move of the camera. */
  owner: 'nobody' | Drag | 'camera';
  readonly touchTransform: TouchTransform;
  readonly velocityTracker: VelocityTracker;
  readonly startedAt: number;
  /** Where the first finger has been while nobody owned it. */
  readonly trail: Vector[];
  /** It began by catching a board that was moving fast, so it is no tap. */
  readonly caught: boolean;
  fingers: readonly Finger[];
  hadTwoFingers: boolean;
}

/**
 * Hammer's recognisers say which gesture it is. Its raw pointers give the geometry, because its
 * own centre and deltas are rounded, and jump when a finger lands or lifts.
 */
export class Gestures {
  private readonly hammer: HammerManager;
  private gesture?: Gesture;
  private pixelOf!: ReturnType<typeof pixelsOn>;

  constructor(
    private readonly board: HTMLElement,
    private readonly animator: CameraAnimator,
    private readonly tool: () => Tool,
  ) {
    const tap = new Hammer.Tap({ threshold: TAP_SLOP, time: Infinity });
    const press = new Hammer.Press({ threshold: TAP_SLOP, time: LONG_PRESS_MS });
    const pan = new Hammer.Pan({ threshold: TAP_SLOP, pointers: 0 });
    const [pinch, rotate] = [new Hammer.Pinch(), new Hammer.Rotate()];
    this.hammer = new Hammer.Manager(board);
    this.hammer.add([tap, pan, rotate, pinch, press]);
    press.recognizeWith([tap, pan, rotate, pinch]);
    pinch.recognizeWith([pan, rotate]);
    rotate.recognizeWith(pan);

    // For each input, this fires first and the recognisers after it.
    this.hammer.on('hammer.input', (input) => this.track(input));
    this.hammer.on('panstart pinchstart rotatestart', () => this.claim());
    this.hammer.on('press', () => this.onHold());
    this.hammer.on('tap', ({ srcEvent }) => this.tap(srcEvent.timeStamp));

    this.shareWithPage();
    visualViewport?.addEventListener('resize', this.shareWithPage);
  }

  destroy(): void {
    visualViewport?.removeEventListener('resize', this.shareWithPage);
    this.hammer.set({ touchAction: 'auto' }).destroy();
  }

  private readonly shareWithPage = (): void => {
    this.hammer.set({ touchAction: isPageMagnified() ? 'manipulation' : 'none' });
  };

  private track(input: HammerInput): void {
    const time = input.srcEvent.timeStamp;
    if (input.isFirst) this.begin(time);
    const gesture = this.gesture;
    if (!gesture) return;
    const fingers = (gesture.fingers = this.fingersOf(input));
    if (input.isFinal) return this.end(gesture, input);
    gesture.velocityTracker.add(fingers[0]!.at, time);

    if (fingers.length > 1) {
      gesture.hadTwoFingers = true;
      if (typeof gesture.owner === 'object') {
        gesture.owner.interrupt(time);
        gesture.owner = 'camera';
      }
    }
    if (gesture.owner === 'camera') {
      gesture.touchTransform.follow(fingers);
    } else if (gesture.owner === 'nobody') {
      gesture.touchTransform.hold(fingers);
      gesture.trail.push(fingers[0]!.at);
    } else {
      for (const place of this.placesPassed(input)) gesture.owner.move(place);
    }
  }

  private begin(startedAt: number): void {
    this.pixelOf = pixelsOn(this.board);
    const caught = this.animator.yieldToUser();
    const touchTransform = new TouchTransform(this.animator.camera);
    const fresh = {
      velocityTracker: new VelocityTracker(),
      trail: [],
      fingers: [],
      hadTwoFingers: false,
    };
    this.gesture = { ...fresh, owner: 'nobody', touchTransform, startedAt, caught };
  }

  /** The fingers are on the move: one goes to the tool, if it wants it; the rest to the camera. */
  private claim(): void {
    const gesture = this.gesture;
    if (gesture?.owner !== 'nobody' || gesture.fingers.length === 0) return;
    const [start, ...since] = gesture.trail;
    const drag = gesture.hadTwoFingers
      ? undefined
      : this.tool().startDrag(start!, gesture.startedAt);
    gesture.owner = drag ?? 'camera';
    if (drag) since.forEach((place) => drag.move(place));
    else gesture.touchTransform.follow(gesture.fingers);
  }

  /** Where the finger is, if the gesture is one still finger. */
  private stillFinger(): Vector | undefined {
    const gesture = this.gesture;
    if (gesture?.owner !== 'nobody' || gesture.hadTwoFingers || gesture.caught) return undefined;
    return gesture.trail[0];
  }

  private onHold(): void {
    const at = this.stillFinger();
    if (at) this.tool().longPress?.onHold(at);
  }

  /** It goes by the events' own times, so that a busy page makes no long press of a tap. */
  private tap(releasedAt: number): void {
    const [at, tool] = [this.stillFinger(), this.tool()];
    if (!at) return;
    const isLong = releasedAt - this.gesture!.startedAt >= LONG_PRESS_MS;
    if (isLong && tool.longPress) tool.longPress.release(at);
    else tool.tap(at);
  }

  private end(
    { owner, touchTransform, velocityTracker, hadTwoFingers }: Gesture,
    input: HammerInput,
  ): void {
    const cancelled = input.eventType === Hammer.INPUT_CANCEL;
    if (typeof owner === 'object') return cancelled ? owner.cancel() : owner.finish();
    this.animator.camera.fold();
    if (owner === 'nobody' || cancelled) return;
    if (hadTwoFingers) this.animator.snap(touchTransform.pivot);
    else this.animator.fling(velocityTracker.velocityAt(input.srcEvent.timeStamp));
  }

  private fingersOf({ pointers, changedPointers, eventType }: HammerInput): Finger[] {
    const lifting = eventType & (Hammer.INPUT_END | Hammer.INPUT_CANCEL);
    const lifted = lifting ? changedPointers.map(({ pointerId }) => pointerId) : [];
    return (pointers as PointerEvent[])
      .filter(({ pointerId }) => !lifted.includes(pointerId))
      .slice(0, 2)
      .map((pointer) => ({ id: pointer.pointerId, at: this.pixelOf(pointer) }));
  }

  /** The browser merges moves between frames; a fast curve needs them all. */
  private placesPassed({ srcEvent }: HammerInput): Vector[] {
    const event = srcEvent as PointerEvent;
    const merged = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    return [...merged, event].map(this.pixelOf);
  }
}
