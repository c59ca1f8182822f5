import type { Camera } from './camera.ts';
import { DEGREE, difference, similarity, type Vector } from './matrix.ts';
import { allowedZoom } from './view.ts';

export interface Finger {
  readonly id: number;
  readonly at: Vector;
}

/** No pinch is perfectly straight, so a smaller twist than this turns nothing. */
const DEAD_ZONE = 10 * DEGREE;

/** One gesture's hold on the board: it keeps the touched cells under one finger or two. */
export class TouchTransform {
  /** Where the board was last pinched, to turn about when it snaps. */
  pivot: Vector = [0, 0];
  private anchors: readonly Finger[] = [];
  private turning = false;

  constructor(private readonly camera: Camera) {}

  /** Takes a new hold if a finger has landed or lifted. */
  hold(fingers: readonly Finger[]): void {
    const ids = (list: readonly Finger[]): string => list.map(({ id }) => id).join();
    if (ids(fingers) === ids(this.anchors)) return;
    this.camera.fold();
    this.anchors = fingers;
  }

  /** Moves the board along with the fingers that hold it. */
  follow(fingers: readonly Finger[]): void {
    this.hold(fingers);
    const [a, b] = this.anchors.map(({ at }) => at);
    const [nowA, nowB] = fingers.map(({ at }) => at);
    if (!a || !nowA) return;
    if (!b || !nowB) return this.camera.setCurrent(similarity(1, 0, a, nowA));

    const [[x, y], [nowX, nowY]] = [difference(b, a), difference(nowB, nowA)];
    const spread = Math.max(Math.hypot(nowX, nowY), 1) / Math.max(Math.hypot(x, y), 1);
    const twist = Math.atan2(x * nowY - y * nowX, x * nowX + y * nowY);
    this.pivot = midpoint(nowA, nowB);
    const zoom = allowedZoom(this.camera.previous, spread);
    this.camera.setCurrent(similarity(zoom, this.turnFor(twist), midpoint(a, b), this.pivot));
  }

  /** Past the dead zone the board turns twice as fast until it has caught up: it never jumps. */
  private turnFor(twist: number): number {
    this.turning ||= Math.abs(twist) >= 2 * DEAD_ZONE;
    return this.turning ? twist : Math.sign(twist) * 2 * Math.max(Math.abs(twist) - DEAD_ZONE, 0);
  }
}

function midpoint(a: Vector, b: Vector): Vector {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
