import { max, min } from '../../core/bigints.ts';
import { FormatError } from '../../core/errors.ts';
import type { Description, Pattern } from '../../core/pattern.ts';
import type { DatedEdit } from './edit.ts';
import { eraAfter, firstEra, lineageOf, type Era } from './era.ts';
import { stillOf, type Keyframe } from './keyframes.ts';
import { PopulationLog, type Headcount } from './population-log.ts';
import type { Amendment, Recording } from './recording.ts';

/** What the scrubber draws. */
export interface Chronicle {
  readonly headcounts: readonly Headcount[];
  /** The generations at which the world was edited. */
  readonly edits: readonly bigint[];
}

/** One course of events, from an opening to the furthest generation that it has reached. */
export class Timeline {
  private constructor(
    readonly description: Description,
    readonly latest: Era,
    readonly start: bigint,
    public end: bigint,
    private readonly populations: PopulationLog,
  ) {}

  static of(pattern: Pattern): Timeline {
    const [opening, end] = [stillOf(pattern), pattern.generation];
    return Timeline.from(pattern, { opening, edits: [], end, headcounts: [] });
  }

  static from({ name, author, comments }: Description, recording: Recording): Timeline {
    const { opening, edits, end, headcounts } = recording;
    const log = new PopulationLog(opening.generation);
    for (const { generation, population } of headcounts) log.note(generation, () => population);
    const latest = erasFor(edits, firstEra(opening));
    return new Timeline({ name, author, comments }, latest, opening.generation, end, log);
  }

  /** The same past as far as `era`, and a future that has yet to happen. */
  branch(era: Era): Timeline {
    const log = this.populations.before(era.start);
    return new Timeline(this.description, era, this.start, era.start, log);
  }

  amended({ opening, kept, edits, end }: Amendment): Timeline {
    if (opening) return Timeline.from(opening, { opening, edits, end, headcounts: [] });
    const eras = [...lineageOf(this.latest)].reverse();
    if (!eras[kept]) throw new FormatError('its last edits do not fit its save');
    const parting = min(eras[kept + 1]?.start ?? end, edits[0]?.generation ?? end);
    const log = this.populations.before(parting);
    return new Timeline(this.description, erasFor(edits, eras[kept]), this.start, end, log);
  }

  visit(generation: bigint, population: () => bigint | undefined): void {
    this.end = max(this.end, generation);
    this.populations.note(generation, population);
  }

  /** The eras that follow `present`, the nearest last. */
  erasAfter(present: Era): Era[] {
    const eras: Era[] = [];
    for (const era of lineageOf(this.latest)) {
      if (era === present) break;
      eras.push(era);
    }
    return eras;
  }

  /** The best place from which to replay to `generation`: at worst, the opening. */
  keyframeFor(generation: bigint): Keyframe {
    let limit = generation;
    for (const era of lineageOf(this.latest)) {
      if (era.start > limit) continue;
      let best: Keyframe | undefined;
      for (const keyframe of era.keyframes) {
        // Later ones belong to a timeline in which this era went on for longer.
        if (keyframe.generation > limit) continue;
        if (!best || keyframe.generation > best.generation) best = keyframe;
      }
      if (best) return best;
      if ('opening' in era.cause) return { ...era.cause.opening, era, effort: 0, rank: 0 };
      limit = era.start;
    }
    throw new RangeError(`generation ${generation} is before the timeline's start`);
  }

  chronicle(): Chronicle {
    const edits = new Set(Array.from(lineageOf(this.latest), ({ start }) => start));
    edits.delete(this.start);
    return { headcounts: this.populations.headcounts, edits: [...edits] };
  }
}

/** Gives the last of them. */
function erasFor(edits: readonly DatedEdit[], after: Era): Era {
  return edits.reduce((era, { generation, edit }) => eraAfter(era, generation, edit), after);
}

/** A place in a timeline. */
export interface Moment {
  readonly timeline: Timeline;
  readonly generation: bigint;
}
