import {
  angleOf,
  DEGREE,
  scaleOf,
  similarity,
  transform,
  translation,
  type Matrix,
  type Vector,
} from './matrix.ts';
import { moveBetween, moved, recentred, type View } from './view.ts';

/** A move of the camera that goes on by itself. */
export interface CameraAnimation {
  readonly duration: number;
  /** The `current` matrix, `ms` after the start. */
  at(ms: number): Matrix;
  readonly end: View;
  /** A coast may be stopped anywhere. From `slowAfter` ms on, a finger can aim at its cells. */
  readonly coast?: { readonly slowAfter: number };
}

const GLIDE_MS = 320;
const FRICTION_MS = 280;
/** In pixels a millisecond. */
const FLING_SPEEDS = { least: 0.25, most: 6, aimable: 0.3, resting: 0.02 };
const SNAP_WITHIN = 7 * DEGREE;

/** Eases from one view to another, about the one point that they have in common. */
export function glide(from: View, to: View): CameraAnimation {
  const whole = moveBetween(from, to);
  const [scale, angle] = [scaleOf(whole), angleOf(whole)];
  const [x, y] = [whole[4], whole[5]];
  const [re, im] = [1 - whole[0], -whole[1]];
  const norm = re * re + im * im;
  const fixed: Vector = [(x * re + y * im) / norm, (y * re - x * im) / norm];
  return {
    duration: GLIDE_MS,
    end: to,
    at(ms) {
      const part = 1 - (1 - ms / GLIDE_MS) ** 3;
      if (norm < 1e-9) return translation([x * part, y * part]);
      return similarity(scale ** part, angle * part, fixed);
    },
  };
}

/** Coasts to a halt; nothing if the finger was too slow to mean it. */
export function fling(from: View, velocity: Vector): CameraAnimation | undefined {
  const speed = Math.hypot(...velocity);
  if (!(speed >= FLING_SPEEDS.least)) return undefined;
  const capped = Math.min(speed, FLING_SPEEDS.most);
  const duration = FRICTION_MS * Math.log(capped / FLING_SPEEDS.resting);
  const at = (ms: number): Matrix => {
    const reach = (capped / speed) * FRICTION_MS * (1 - Math.exp(-ms / FRICTION_MS));
    return translation(transform(similarity(reach), velocity));
  };
  const slowAfter = FRICTION_MS * Math.log(capped / FLING_SPEEDS.aimable);
  return { duration, at, end: recentred(moved(from, at(duration))), coast: { slowAfter } };
}

/** The turn that lays a line of cells level or upright, if one nearly is; otherwise 0. */
export function snapAngle(view: View): number {
  const angle = angleOf(view.matrix);
  const step = (view.lattice === 'hexagonal' ? 30 : 90) * DEGREE;
  const turn = Math.round(angle / step) * step - angle;
  return Math.abs(turn) <= SNAP_WITHIN && Math.abs(turn) > 1e-9 ? turn : 0;
}
