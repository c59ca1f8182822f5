// Timelines as plain data, for saving: whole, or as the difference between two.

import type { Description } from '../../core/pattern.ts';
import { bytesOfEdit, type DatedEdit } from './edit.ts';
import { bytesOfEra, editsAfter, lineageOf, openingOf, sharedEra, type Era } from './era.ts';
import type { Keyframe, Still } from './keyframes.ts';
import type { Headcount } from './population-log.ts';
import type { Moment, Timeline } from './timeline.ts';

export interface Recording {
  readonly opening: Still;
  /** The oldest first. */
  readonly edits: readonly DatedEdit[];
  /** The furthest generation reached. */
  readonly end: bigint;
  readonly headcounts: readonly Headcount[];
}

/** What a command did to the timeline, be it an edit, an undo or a new start. */
export interface Amendment {
  /** Present if the timeline starts anew. */
  readonly opening?: Still & Description;
  /** How many of the edits before it still stand. */
  readonly kept: number;
  readonly edits: readonly DatedEdit[];
  readonly end: bigint;
  /** Where in the timeline it left the world. */
  readonly generation: bigint;
}

export function recordingOf(timeline: Timeline): Recording {
  const { latest, end } = timeline;
  const { headcounts } = timeline.chronicle();
  return { opening: openingOf(latest), edits: editsAfter(0, latest), end, headcounts };
}

export function amendmentBetween(before: Timeline, { timeline, generation }: Moment): Amendment {
  const { latest, description, end } = timeline;
  const shared = sharedEra(before.latest, latest);
  const opening = shared ? undefined : { ...openingOf(latest), ...description };
  const kept = shared?.depth ?? 0;
  return { opening, kept, edits: editsAfter(kept, latest), end, generation };
}

export function bytesOfAmendment({ opening, edits }: Amendment): number {
  return edits.reduce((sum, { edit }) => sum + bytesOfEdit(edit), opening?.tree.byteLength ?? 0);
}

/**
 * The earliest keyframe after which the edits take no more than `bytes`. The latest era must have
 * a keyframe.
 */
export function keyframeWithin(bytes: number, latest: Era): Keyframe {
  let found!: Keyframe;
  let next: Era | undefined;
  for (const era of lineageOf(latest)) {
    for (const keyframe of era.keyframes) {
      // Those past the next edit belong to a timeline in which this era went on for longer.
      if (next && keyframe.generation > next.start) continue;
      if (found?.era !== era || keyframe.generation < found.generation) found = keyframe;
    }
    if ((bytes -= bytesOfEra(era)) < 0) break;
    next = era;
  }
  return found;
}
