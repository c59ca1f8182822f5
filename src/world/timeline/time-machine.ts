import { max, min } from '../../core/bigints.ts';
import { LimitError } from '../../core/errors.ts';
import type { Pattern } from '../../core/pattern.ts';
import { TokenBucket } from '../../core/token-bucket.ts';
import type { CreateEngine, EngineName } from '../../engines/engines.ts';
import { EngineHolder, type ReadonlyEngine } from '../engine-holder.ts';
import { DrawnOver, isLocal } from './drawn-over.ts';
import type { DatedEdit, Edit } from './edit.ts';
import { KeyframeMaker } from './keyframe-maker.ts';
import type { Keyframes } from './keyframes.ts';
import { packFrame, unpackFrame } from './packed-frame.ts';
import { spacingFor } from './population-log.ts';
import type { Recording } from './recording.ts';
import {
  editsAfter,
  keyframeWithin,
  lineageOf,
  segmentAfter,
  type Keyframe,
  type TimelineSegment,
} from './segment.ts';
import { Timeline, type Moment } from './timeline.ts';

/** Counting the population, for the graph, may take so many milliseconds. */
const COUNTING_MS = { perSecond: 10, burst: 4 };

/** On tiles, a seek up to this long goes in strides, for the graph. A longer one may suit HashLife. */
const LONGEST_CHARTED_SEEK = 2n ** 14n;
/** So may one that takes longer than this, and its slices then give the graph enough. */
const LONGEST_CHARTED_MS = 200;

/**
 * Moves an engine along a timeline, in either direction, and records as it goes. Nothing else can
 * change the engine, so its cells are always those that the timeline leads to.
 */
export class TimeMachine {
  timeline: Timeline;
  private holder: EngineHolder;
  private segment: TimelineSegment;
  private comingSegments: TimelineSegment[] = [];
  /** The latest goal, and the effort when it was set. */
  private heading = { goal: 0n, effort: 0 };
  private readonly drawnOver = new DrawnOver();
  private readonly keyframes: KeyframeMaker;
  private readonly counting = new TokenBucket(COUNTING_MS);

  constructor(pattern: Pattern, createEngine: CreateEngine, keyframes: Keyframes) {
    this.holder = new EngineHolder(pattern, createEngine);
    this.timeline = Timeline.of(pattern);
    this.segment = this.timeline.latest;
    this.keyframes = new KeyframeMaker(
      () => ({ holder: this.holder, segment: this.segment }),
      keyframes,
      this.timeline.keyframeFor(pattern.generation),
    );
    this.onGeneration();
  }

  get engine(): ReadonlyEngine {
    return this.holder;
  }

  get generation(): bigint {
    return this.holder.generation;
  }

  get present(): Moment {
    return { timeline: this.timeline, generation: this.generation };
  }

  chooseEngine(choice: EngineName): void {
    this.holder.choose(choice);
  }

  /** Puts the present, as it stands, into a timeline that is known to lead to it. */
  recall(recording: Recording): void {
    const present = this.keyframes.isAtLast ? this.keyframes.last : undefined;
    this.timeline = Timeline.from(this.timeline.description, recording);
    this.segment = this.timeline.segmentAt(this.generation);
    this.comingSegments = this.timeline.segmentsAfter(this.segment);
    this.keyframes.make(present);
    this.onGeneration();
  }

  /**
   * Leaves the latest edits, up to `bytes` of them, and makes one edit of all before. Those made
   * before time began to run become part of the opening. The present must follow the last edit.
   */
  mergeOldEdits(bytes: number): void {
    this.keepKeyframe();
    const [timeline, present] = [this.timeline, this.keyframes.last];
    const { start, latest, end } = timeline;
    const { segment, effort, rank, ...result } = keyframeWithin(bytes, latest);
    const { generation } = result;
    const merged: DatedEdit = { generation, edit: { type: 'merged', result } };
    const edits = [merged, ...editsAfter(segment.depth, latest)].filter(
      (edit) => edit.generation > start,
    );
    const samples = timeline.summary().samples.filter((at) => at.generation >= generation);

    this.load(timeline, timeline.keyframeFor(start));
    const opening = packFrame(this.holder.pattern());
    this.load(timeline, present);
    this.recall({ opening, edits, end, samples });
  }

  /** Starts a timeline that has no past. */
  begin(pattern: Pattern): void {
    const timeline = Timeline.of(pattern);
    const opening = timeline.keyframeFor(pattern.generation);
    if (this.keepKeyframeIfQuick()) return this.load(timeline, opening, pattern);
    const next = this.holder.another(pattern);
    this.keyframes.postpone();
    this.holder = next;
    this.enter(timeline, opening.segment, opening);
  }

  /** Edits the present, which starts a new future. If that fails, nothing has changed. */
  edit(edit: Edit): void {
    const { generation } = this;
    // Edits with no generation between them share a keyframe. Local ones can be taken back without.
    if (!this.keyframes.isInGenerationOfLast) {
      if (!isLocal(edit, this.holder.rule)) this.keepKeyframe();
      else if (this.segment.start < generation) this.keepKeyframeIfQuick();
    }
    const segment = segmentAfter(this.segment, generation, edit);
    try {
      this.makeEditOf(segment);
    } catch (error) {
      if (this.keyframes.isInGenerationOfLast) this.load(this.timeline, this.keyframes.last);
      else this.drawnOver.restore(segment, this.holder);
      throw error;
    }
    this.segment = segment;
    this.timeline = this.timeline.branch(this.segment);
    this.comingSegments = [];
    this.onGeneration();
  }

  private makeEditOf(segment: TimelineSegment): void {
    const { cause } = segment;
    if (!('edit' in cause)) return;
    this.drawnOver.note(segment, cause.edit, this.holder);
    this.keyframes.timed(() => this.holder.edit(cause.edit));
  }

  /** If so, the way there and back costs the same however large the world is. */
  differsByDrawing(moment: Moment): boolean {
    return Boolean(this.partingFrom(moment));
  }

  private partingFrom({ timeline, generation }: Moment): TimelineSegment | undefined {
    const isNow = generation === this.generation && generation >= timeline.start;
    if (!isNow || timeline === this.timeline) return undefined;
    return this.drawnOver.parting(this.segment, timeline.segmentAt(generation), generation);
  }

  /** Says whether it got there. Near the budget, even putting a cell back may need too much room. */
  private redraw(moment: Moment): boolean {
    const parting = this.partingFrom(moment);
    if (!parting) return false;
    const { timeline, generation } = moment;
    try {
      for (const segment of lineageOf(this.segment)) {
        if (segment === parting) break;
        this.drawnOver.restore(segment, this.holder);
      }
      this.enter(timeline, parting, timeline.keyframeFor(generation));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.load(timeline, timeline.keyframeFor(generation));
    }
    return true;
  }

  /** Jumps as near to a moment as the keyframes allow, and never past it; `advance` does the rest. */
  approach({ timeline, generation }: Moment): void {
    if (this.redraw({ timeline, generation })) return;
    if (timeline !== this.timeline) this.keyframes.finishPostponed(Infinity);
    const keyframe = timeline.keyframeFor(generation);
    const onTheWay = keyframe.generation <= this.generation && this.generation <= generation;
    if (timeline !== this.timeline || !onTheWay) this.load(timeline, keyframe);
  }

  /**
   * Goes forward to `goal`, making any recorded edits again, or stops after about `budgetMs`.
   *
   * @param inOneLeap makes no stops for the graph, which would hide from HashLife that it is needed.
   */
  advance(goal: bigint, budgetMs: number, inOneLeap = false): void {
    const deadline = performance.now() + budgetMs;
    if (goal !== this.heading.goal) this.heading = { goal, effort: this.keyframes.effort };
    if (goal > this.generation && this.generation === this.segment.start) this.keyframes.begin();
    while (this.generation < goal) {
      if (!this.keyframes.finish(deadline - performance.now())) return;
      const generations = this.nextStop(goal, inOneLeap) - this.generation;
      try {
        this.keyframes.timed(() =>
          this.holder.advance(generations, deadline - performance.now(), this.timeline.end),
        );
      } finally {
        this.onGeneration();
      }
      if (performance.now() >= deadline) break;
    }
  }

  /** The population. The graph gets it too, as its own counting may have had no time for it. */
  count(): bigint {
    const population = this.holder.population();
    this.timeline.visit(this.generation, () => population);
    return population;
  }

  /** See `Engine.prepareSnapshot`. */
  prepareSnapshot(budgetMs: number): boolean {
    return this.keyframes.prepareSnapshot(budgetMs);
  }

  keepKeyframe(): void {
    this.keyframes.make();
  }

  keepKeyframeIfQuick(): boolean {
    return this.keyframes.makeIfQuick();
  }

  private nextStop(goal: bigint, inOneLeap: boolean): bigint {
    const { start, end } = this.timeline;
    const stop = min(goal, this.comingSegments.at(-1)?.start ?? goal);
    const charted =
      this.holder.status().name === 'tiles' &&
      goal - this.generation <= LONGEST_CHARTED_SEEK &&
      this.keyframes.effort - this.heading.effort < LONGEST_CHARTED_MS;
    if (inOneLeap || !charted) return stop;
    const spacing = spacingFor(max(end, goal) - start);
    return min(stop, this.generation + spacing - ((this.generation - start) % spacing));
  }

  private load(timeline: Timeline, keyframe: Keyframe, pattern = unpackFrame(keyframe)): void {
    this.holder.load(pattern);
    this.enter(timeline, keyframe.segment, keyframe);
  }

  private enter(timeline: Timeline, segment: TimelineSegment, keyframe: Keyframe): void {
    this.timeline = timeline;
    this.segment = segment;
    this.comingSegments = timeline.segmentsAfter(segment);
    this.keyframes.measureFrom(keyframe);
    this.onGeneration();
  }

  private onGeneration(): void {
    while (this.comingSegments.at(-1)?.start === this.generation) {
      this.makeEditOf((this.segment = this.comingSegments.pop()!));
    }
    this.timeline.visit(this.generation, () => this.countIfTimeAllows());
    this.keyframes.beginIfDue(this.timeline);
  }

  private countIfTimeAllows(): bigint | undefined {
    if (this.counting.left <= 0) return undefined;
    const began = performance.now();
    const population = this.holder.population();
    this.counting.take(performance.now() - began);
    return population;
  }
}
