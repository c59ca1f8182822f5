import { lcm, moves } from '../core/geometry/motion.ts';
import type { Cycle } from './cycle.ts';
import { boundsOfShape, moveShape, type ShapeBounds } from './shape.ts';

/** Cells this near each other share a neighbour. The rest is for rounding. */
const REACH = 2.001;

/** A box that glides along with an object, and holds it in every phase. */
interface Track extends ShapeBounds {
  readonly cycle: Cycle;
  readonly speedX: number;
  readonly speedY: number;
}

/**
 * Whether objects that have left each other alone for `span` generations will do so for ever. It
 * errs only towards no: a ship that is yet to pass close by counts as a collision.
 */
export function stayApart(cycles: readonly Cycle[], span: number): boolean {
  const tracks = cycles.map(trackOf);
  return tracks.every((track) => {
    const { cycle } = track;
    if (!moves(cycle) && span % cycle.period === 0) return true;
    // Neighbours that keep their distance have shown all they can do after their joint period.
    let jointPeriod = 1;
    for (const other of tracks) {
      if (!comeNear(track, other)) continue;
      if (other.speedX !== track.speedX || other.speedY !== track.speedY) return false;
      jointPeriod = lcm(jointPeriod, other.cycle.period);
    }
    return jointPeriod <= span;
  });
}

function trackOf(cycle: Cycle): Track {
  const [speedX, speedY] = [cycle.dx / cycle.period, cycle.dy / cycle.period];
  const cells = cycle.phases.flatMap((phase, t) => moveShape(phase, -speedX * t, -speedY * t));
  return { ...boundsOfShape(cells), cycle, speedX, speedY };
}

/** Now or at any later time. */
function comeNear(a: Track, b: Track): boolean {
  const [fromX, untilX] = timesNear(b.left - a.right, b.right - a.left, a.speedX - b.speedX);
  const [fromY, untilY] = timesNear(b.top - a.bottom, b.bottom - a.top, a.speedY - b.speedY);
  return Math.max(fromX, fromY, 0) <= Math.min(untilX, untilY);
}

/** When something that leaves 0 at `speed` is within reach of the stretch from `low` to `high`. */
function timesNear(low: number, high: number, speed: number): [from: number, until: number] {
  const [first, last] = [low - REACH, high + REACH];
  if (speed === 0) return first <= 0 && last >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return speed > 0 ? [first / speed, last / speed] : [last / speed, first / speed];
}
