// Life is deterministic, so a world's whole past is how it began and the edits made since:
//
//     opening           stroke            new rule
//        ▼                 ▼                 ▼
//        ├──── segment ────┼──── segment ────┼──── segment ────▶   one timeline
//        ·     ·     ·     │  ·     ·           ·     ·            keyframes, only to save time
//                          └──── segment ────▶                     another: the past was edited
//
// A segment knows only the one before it, so timelines share their common past, and undo costs a
// pointer.

import { bytesOfEdit, type DatedEdit, type Edit } from './edit.ts';
import type { PackedFrame } from './packed-frame.ts';

/** A stretch of time that nothing disturbs. Several may start at one generation. */
export interface TimelineSegment {
  readonly start: bigint;
  /** How many edits lie between the opening and this segment, its own included. */
  readonly depth: number;
  readonly cause:
    { readonly opening: PackedFrame } | { readonly previous: TimelineSegment; readonly edit: Edit };
  readonly keyframes: Set<Keyframe>;
}

export interface Keyframe extends PackedFrame {
  readonly segment: TimelineSegment;
  /** The milliseconds of computing that led here from the opening. */
  readonly effort: number;
  /** See `rankBetween`. */
  readonly rank: number;
}

/** What the objects of a segment take, roughly. */
const SEGMENT_BYTES = 400;

export function firstSegment(opening: PackedFrame): TimelineSegment {
  return { start: opening.generation, depth: 0, cause: { opening }, keyframes: new Set() };
}

export function segmentAfter(
  previous: TimelineSegment,
  start: bigint,
  edit: Edit,
): TimelineSegment {
  return { start, depth: previous.depth + 1, cause: { previous, edit }, keyframes: new Set() };
}

/** A segment and all before it, the latest first. */
export function* lineageOf(latest: TimelineSegment): Generator<TimelineSegment> {
  let segment = latest;
  for (; 'previous' in segment.cause; segment = segment.cause.previous) yield segment;
  yield segment;
}

export function openingOf(segment: TimelineSegment): PackedFrame {
  while ('previous' in segment.cause) segment = segment.cause.previous;
  return segment.cause.opening;
}

/** The edits that led to `latest`, but for the first `depth`; the oldest first. */
export function editsAfter(depth: number, latest: TimelineSegment): DatedEdit[] {
  const edits: DatedEdit[] = [];
  for (
    let segment = latest;
    segment.depth > depth && 'edit' in segment.cause;
    segment = segment.cause.previous
  ) {
    edits.push({ generation: segment.start, edit: segment.cause.edit });
  }
  return edits.reverse();
}

/** The last segment before two timelines part; none if they have different openings. */
export function lastSharedSegment(
  one: TimelineSegment,
  other: TimelineSegment,
): TimelineSegment | undefined {
  while (one !== other) {
    if (one.depth < other.depth) [one, other] = [other, one];
    if (!('previous' in one.cause)) return undefined;
    one = one.cause.previous;
  }
  return one;
}

/** The memory that a segment cannot do without: its keyframes are no part of that. */
export function bytesOfSegment({ cause }: TimelineSegment): number {
  return (
    SEGMENT_BYTES + ('edit' in cause ? bytesOfEdit(cause.edit) : cause.opening.tree.byteLength)
  );
}

/**
 * The earliest keyframe after which the edits take no more than `bytes`. The latest segment must have
 * a keyframe.
 */
export function keyframeWithin(bytes: number, latest: TimelineSegment): Keyframe {
  let found!: Keyframe;
  let next: TimelineSegment | undefined;
  for (const segment of lineageOf(latest)) {
    for (const keyframe of segment.keyframes) {
      // Those past the next edit belong to a timeline in which this segment went on for longer.
      if (next && keyframe.generation > next.start) continue;
      if (found?.segment !== segment || keyframe.generation < found.generation) found = keyframe;
    }
    if ((bytes -= bytesOfSegment(segment)) < 0) break;
    next = segment;
  }
  return found;
}
