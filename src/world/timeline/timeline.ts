import { max, min } from '../../core/bigints.ts';
import { FormatError } from '../../core/errors.ts';
import type { Description, Pattern } from '../../core/pattern.ts';
import type { DatedEdit } from './edit.ts';
import { packFrame } from './packed-frame.ts';
import { PopulationLog, type PopulationSample } from './population-log.ts';
import type { Amendment, Recording } from './recording.ts';
import {
  editsAfter,
  firstSegment,
  lastSharedSegment,
  lineageOf,
  openingOf,
  segmentAfter,
  type Keyframe,
  type TimelineSegment,
} from './segment.ts';

/** What the scrubber draws. */
export interface TimelineSummary {
  readonly samples: readonly PopulationSample[];
  /** The generations at which the world was edited. */
  readonly edits: readonly bigint[];
}

/** One course of events, from an opening to the furthest generation that it has reached. */
export class Timeline {
  private constructor(
    readonly description: Description,
    readonly latest: TimelineSegment,
    readonly start: bigint,
    public end: bigint,
    private readonly populations: PopulationLog,
  ) {}

  static of(pattern: Pattern): Timeline {
    const [opening, end] = [packFrame(pattern), pattern.generation];
    return Timeline.from(pattern, { opening, edits: [], end, samples: [] });
  }

  static from({ name, author, comments }: Description, recording: Recording): Timeline {
    const { opening, edits, end, samples } = recording;
    const log = new PopulationLog(opening.generation);
    for (const { generation, population } of samples) log.note(generation, () => population);
    const latest = segmentsFor(edits, firstSegment(opening));
    return new Timeline({ name, author, comments }, latest, opening.generation, end, log);
  }

  /** The same past as far as `segment`, and a future that has yet to happen. */
  branch(segment: TimelineSegment): Timeline {
    const log = this.populations.before(segment.start);
    return new Timeline(this.description, segment, this.start, segment.start, log);
  }

  amended({ opening, kept, edits, end }: Amendment): Timeline {
    if (opening) return Timeline.from(opening, { opening, edits, end, samples: [] });
    const segments = [...lineageOf(this.latest)].reverse();
    if (!segments[kept]) throw new FormatError('its last edits do not fit its save');
    const parting = min(segments[kept + 1]?.start ?? end, edits[0]?.generation ?? end);
    const log = this.populations.before(parting);
    return new Timeline(this.description, segmentsFor(edits, segments[kept]), this.start, end, log);
  }

  visit(generation: bigint, population: () => bigint | undefined): void {
    this.end = max(this.end, generation);
    this.populations.note(generation, population);
  }

  /** The last that has started by a generation, which must not be before the timeline's start. */
  segmentAt(generation: bigint): TimelineSegment {
    return [...lineageOf(this.latest)].find(({ start }) => start <= generation)!;
  }

  /** The segments that follow `present`, the nearest last. */
  segmentsAfter(present: TimelineSegment): TimelineSegment[] {
    const segments: TimelineSegment[] = [];
    for (const segment of lineageOf(this.latest)) {
      if (segment === present) break;
      segments.push(segment);
    }
    return segments;
  }

  /** The best place from which to replay to `generation`: at worst, the opening. */
  keyframeFor(generation: bigint): Keyframe {
    let limit = generation;
    for (const segment of lineageOf(this.latest)) {
      if (segment.start > limit) continue;
      let best: Keyframe | undefined;
      for (const keyframe of segment.keyframes) {
        // Later ones belong to a timeline in which this segment went on for longer.
        if (keyframe.generation > limit) continue;
        if (!best || keyframe.generation > best.generation) best = keyframe;
      }
      if (best) return best;
      if ('opening' in segment.cause) {
        return { ...segment.cause.opening, segment, effort: 0, rank: 0 };
      }
      limit = segment.start;
    }
    throw new RangeError(`generation ${generation} is before the timeline's start`);
  }

  recording(): Recording {
    const { latest, end } = this;
    const { samples } = this.populations;
    return { opening: openingOf(latest), edits: editsAfter(0, latest), end, samples };
  }

  summary(): TimelineSummary {
    const edits = new Set(Array.from(lineageOf(this.latest), ({ start }) => start));
    edits.delete(this.start);
    return { samples: this.populations.samples, edits: [...edits] };
  }
}

/** Gives the last of them. */
function segmentsFor(edits: readonly DatedEdit[], after: TimelineSegment): TimelineSegment {
  return edits.reduce(
    (segment, { generation, edit }) => segmentAfter(segment, generation, edit),
    after,
  );
}

/** A place in a timeline. */
export interface Moment {
  readonly timeline: Timeline;
  readonly generation: bigint;
}

export function amendmentBetween(before: Timeline, { timeline, generation }: Moment): Amendment {
  const { latest, description, end } = timeline;
  const shared = lastSharedSegment(before.latest, latest);
  const opening = shared ? undefined : { ...openingOf(latest), ...description };
  const kept = shared?.depth ?? 0;
  return { opening, kept, edits: editsAfter(kept, latest), end, generation };
}
