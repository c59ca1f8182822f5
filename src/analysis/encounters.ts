import { lcm } from '../core/geometry/motion.ts';
import type { Cycle } from './cycle.ts';
import { boundsOfShape, moveShape, type ShapeBounds } from './shape.ts';

/** Cells this near each other share a neighbour. The rest is for rounding. */
const REACH = 2.001;

/** So few are quicker to go through than to sort. */
const SMALL_GROUP = 48;

/** A box that glides. Its speeds are in cells a generation. */
interface MovingBox extends ShapeBounds {
  readonly speedX: number;
  readonly speedY: number;
}

/** The box that holds something in every phase. */
export interface Track extends MovingBox {
  readonly period: number;
}

/** Tracks of one velocity, halved again and again, so that most are ruled out many at a time. */
interface Group extends MovingBox {
  readonly tracks: readonly Track[];
  readonly halves: readonly Group[];
}

export function trackOf({ period, dx, dy, phases }: Cycle): Track {
  const [speedX, speedY] = [dx / period, dy / period];
  const cells = phases.flatMap((phase, t) => moveShape(phase, -speedX * t, -speedY * t));
  return moveTrack({ ...boundsOfShape(cells), speedX, speedY, period }, 0, 0);
}

/** The track of several things as one. Absent unless they keep pace with each other. */
export function jointTrack(tracks: readonly Track[]): Track | undefined {
  if (byVelocity(tracks).length !== 1) return undefined;
  return {
    ...boxAroundAll(tracks),
    period: tracks.reduce((all, { period }) => lcm(all, period), 1),
  };
}

export function moveTrack(track: Track, dx: number, dy: number): Track {
  const { left, top, right, bottom, speedX, speedY, period } = track;
  // prettier-ignore
  return {
    left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy, speedX, speedY, period,
  };
}

/**
 * Whether things that have shared no neighbour for `span` generations never will. It errs only
 * towards no: a ship that is yet to pass close by counts as a collision.
 */
export function stayApart(tracks: readonly Track[], span: number): boolean {
  const unproven = tracks.filter(({ speedX, speedY, period }) => speedX || speedY || span % period);
  if (unproven.length === 0) return true;
  const groups = byVelocity(tracks).map(groupOf);
  return unproven.every((track) => groups.every((group) => staysClear(track, group, span)));
}

function byVelocity(tracks: readonly Track[]): Track[][] {
  const sorts: Track[][] = [];
  for (const track of tracks) {
    const sort = sorts.find((sort) => keepPace(sort[0]!, track));
    if (sort) sort.push(track);
    else sorts.push([track]);
  }
  return sorts;
}

function boxAroundAll(tracks: readonly Track[]): MovingBox {
  const { speedX, speedY } = tracks[0]!;
  let { left, top, right, bottom } = tracks[0]!;
  for (const track of tracks) {
    left = Math.min(left, track.left);
    top = Math.min(top, track.top);
    right = Math.max(right, track.right);
    bottom = Math.max(bottom, track.bottom);
  }
  return { left, top, right, bottom, speedX, speedY };
}

function groupOf(tracks: Track[]): Group {
  const { left, top, right, bottom, speedX, speedY } = boxAroundAll(tracks);
  const halves: Group[] = [];
  if (tracks.length > SMALL_GROUP) {
    tracks.sort(right - left > bottom - top ? (a, b) => a.left - b.left : (a, b) => a.top - b.top);
    const middle = tracks.length >> 1;
    halves.push(groupOf(tracks.slice(0, middle)), groupOf(tracks.slice(middle)));
  }
  return { left, top, right, bottom, speedX, speedY, tracks, halves };
}

function staysClear(track: Track, group: Group, span: number): boolean {
  if (!comeNear(track, group)) return true;
  if (group.halves[0]) return group.halves.every((half) => staysClear(track, half, span));
  return group.tracks.every(
    (other) =>
      other === track ||
      !comeNear(track, other) ||
      // Neighbours that keep their distance have shown all they can do after their joint period.
      (keepPace(track, other) && lcm(track.period, other.period) <= span),
  );
}

function keepPace(a: MovingBox, b: MovingBox): boolean {
  return a.speedX === b.speedX && a.speedY === b.speedY;
}

/** Now or at any later time. */
function comeNear(a: MovingBox, b: MovingBox): boolean {
  const [speedX, speedY] = [a.speedX - b.speedX, a.speedY - b.speedY];
  const [west, east] = [b.left - a.right - REACH, b.right - a.left + REACH];
  const [north, south] = [b.top - a.bottom - REACH, b.bottom - a.top + REACH];
  // A speed of 0 gives times of ±Infinity: always within that stretch, or never.
  const from = Math.max(
    Math.min(west / speedX, east / speedX),
    Math.min(north / speedY, south / speedY),
    0,
  );
  const until = Math.min(
    Math.max(west / speedX, east / speedX),
    Math.max(north / speedY, south / speedY),
  );
  return from <= until && from < Infinity;
}
