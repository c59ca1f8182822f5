// Timelines as plain data, for saving: whole, or as the difference between two.

import type { Description } from '../../core/pattern.ts';
import { bytesOfEdit, type DatedEdit } from './edit.ts';
import type { Keyframe, PackedFrame } from './keyframes.ts';
import type { PopulationSample } from './population-log.ts';
import {
  bytesOfSegment,
  editsAfter,
  lineageOf,
  openingOf,
  lastSharedSegment,
  type TimelineSegment,
} from './segment.ts';
import type { Moment, Timeline } from './timeline.ts';

export interface Recording {
  readonly opening: PackedFrame;
  /** The oldest first. */
  readonly edits: readonly DatedEdit[];
  /** The furthest generation reached. */
  readonly end: bigint;
  readonly samples: readonly PopulationSample[];
}

/** What a command did to the timeline, be it an edit, an undo or a new start. */
export interface Amendment {
  /** Present if the timeline starts anew. */
  readonly opening?: PackedFrame & Description;
  /** How many of the edits before it still stand. */
  readonly kept: number;
  readonly edits: readonly DatedEdit[];
  readonly end: bigint;
  /** Where in the timeline it left the world. */
  readonly generation: bigint;
}

export function recordingOf(timeline: Timeline): Recording {
  const { latest, end } = timeline;
  const { samples } = timeline.summary();
  return { opening: openingOf(latest), edits: editsAfter(0, latest), end, samples };
}

export function amendmentBetween(before: Timeline, { timeline, generation }: Moment): Amendment {
  const { latest, description, end } = timeline;
  const shared = lastSharedSegment(before.latest, latest);
  const opening = shared ? undefined : { ...openingOf(latest), ...description };
  const kept = shared?.depth ?? 0;
  return { opening, kept, edits: editsAfter(kept, latest), end, generation };
}

export function bytesOfAmendment({ opening, edits }: Amendment): number {
  return edits.reduce((sum, { edit }) => sum + bytesOfEdit(edit), opening?.tree.byteLength ?? 0);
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
