import { max } from '../../core/bigints.ts';
import type { Description, Pattern } from '../../core/pattern.ts';
import { firstEra, lineageOf, type Era } from './era.ts';
import { stillOf, type Keyframe } from './keyframes.ts';
import { PopulationLog, type Headcount } from './population-log.ts';

/** Says which of the user's worlds a timeline is of. Clear and Random keep it; Open does not. */
export interface Nameplate {
  /** The name that the user gave it. */
  title?: string;
}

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
    readonly nameplate: Nameplate,
    readonly latest: Era,
    readonly start: bigint,
    public end: bigint,
    private readonly populations: PopulationLog,
  ) {}

  static of(pattern: Pattern, nameplate: Nameplate = {}): Timeline {
    const { name, author, comments, generation } = pattern;
    const [era, log] = [firstEra(stillOf(pattern)), new PopulationLog(generation)];
    return new Timeline({ name, author, comments }, nameplate, era, generation, generation, log);
  }

  /** The same past as far as `era`, and a future that has yet to happen. */
  branch(era: Era): Timeline {
    const log = this.populations.before(era.start);
    return new Timeline(this.description, this.nameplate, era, this.start, era.start, log);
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

/** A place in a timeline. */
export interface Moment {
  readonly timeline: Timeline;
  readonly generation: bigint;
}
