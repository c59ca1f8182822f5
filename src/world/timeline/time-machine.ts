import { max, min } from '../../core/bigints.ts';
import { LimitError } from '../../core/errors.ts';
import type { Pattern } from '../../core/pattern.ts';
import { TokenBucket } from '../../core/token-bucket.ts';
import type { CreateEngine, EngineName } from '../../engines/engines.ts';
import { EngineHolder, type ReadonlyEngine } from '../engine-holder.ts';
import { DrawnOver, isLocal } from './drawn-over.ts';
import type { DatedEdit, Edit } from './edit.ts';
import { rankBetween, type Keyframes } from './keyframes.ts';
import { packFrame, unpackFrame, type PackedFrame } from './packed-frame.ts';
import { PendingKeyframe, type KeyframePlace } from './pending-keyframe.ts';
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

/** Between keyframes, the engine works for so many times as long as the last one took to make. */
const WORK_PER_KEYFRAME = 36;
const LEAST_WORK_MS = 8;

/** A keyframe that takes longer is made in slices, and time waits for it. */
const KEYFRAME_SLICE_MS = 8;

/** A change waits this long for a keyframe of what it leaves. */
const KEYFRAME_BEFORE_CHANGE_MS = 20;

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
  /** In milliseconds of computing: see `Keyframe.effort`. */
  private effort = 0;
  private lastKeyframe: Keyframe;
  private keyframeCostMs = 0;
  private lastTookMs = Infinity;
  /** What has been spent on a keyframe that is not done yet. */
  private unfinishedMs?: number;
  /** The latest goal, and the effort when it was set. */
  private heading = { goal: 0n, effort: 0 };
  private readonly drawnOver = new DrawnOver();
  private readonly pending: PendingKeyframe;
  private readonly counting = new TokenBucket(COUNTING_MS);

  constructor(
    pattern: Pattern,
    createEngine: CreateEngine,
    private readonly keyframes: Keyframes,
  ) {
    this.holder = new EngineHolder(pattern, createEngine);
    this.pending = new PendingKeyframe(keyframes);
    this.timeline = Timeline.of(pattern);
    this.segment = this.timeline.latest;
    this.lastKeyframe = this.timeline.keyframeFor(pattern.generation);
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
    const present = this.isAtKeyframe ? this.lastKeyframe : undefined;
    this.timeline = Timeline.from(this.timeline.description, recording);
    this.segment = this.timeline.segmentAt(this.generation);
    this.comingSegments = this.timeline.segmentsAfter(this.segment);
    this.keepKeyframe(present);
    this.onGeneration();
  }

  /**
   * Leaves the latest edits, up to `bytes` of them, and makes one edit of all before. Those made
   * before time began to run become part of the opening. The present must follow the last edit.
   */
  mergeOldEdits(bytes: number): void {
    this.keepKeyframe();
    const { timeline, lastKeyframe: present } = this;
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
    this.pending.set(this.holder, this.placeOfKeyframe);
    this.holder = next;
    this.enter(timeline, opening.segment, opening);
  }

  /** Edits the present, which starts a new future. If that fails, nothing has changed. */
  edit(edit: Edit): void {
    const { generation } = this;
    // Edits with no generation between them share a keyframe. Local ones can be taken back without.
    if (this.lastKeyframe.generation !== generation) {
      if (!isLocal(edit, this.holder.rule)) this.keepKeyframe();
      else if (this.segment.start < generation) this.keepKeyframeIfQuick();
    }
    const segment = segmentAfter(this.segment, generation, edit);
    try {
      this.makeEditOf(segment);
    } catch (error) {
      if (this.lastKeyframe.generation === generation) this.load(this.timeline, this.lastKeyframe);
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
    this.timed(() => this.holder.edit(cause.edit));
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
    if (timeline !== this.timeline) this.pending.workFor(Infinity);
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
    if (goal !== this.heading.goal) this.heading = { goal, effort: this.effort };
    if (goal > this.generation && this.generation === this.segment.start) this.unfinishedMs ??= 0;
    while (this.generation < goal) {
      if (this.unfinishedMs !== undefined) this.workOnKeyframe(deadline - performance.now());
      if (this.unfinishedMs !== undefined) return;
      const generations = this.nextStop(goal, inOneLeap) - this.generation;
      try {
        this.timed(() =>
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
    return this.pending.workFor(budgetMs) && this.holder.prepareSnapshot(budgetMs);
  }

  private get isAtKeyframe(): boolean {
    const { segment, generation } = this.lastKeyframe;
    return segment === this.segment && generation === this.generation;
  }

  private workOnKeyframe(budgetMs: number): void {
    const began = performance.now();
    const ready = this.isAtKeyframe || this.prepareSnapshot(budgetMs);
    this.unfinishedMs = (this.unfinishedMs ?? 0) + performance.now() - began;
    if (ready) this.keepKeyframe();
  }

  /** Says whether the present generation has one now. */
  keepKeyframeIfQuick(): boolean {
    // One more in the same generation would save little, and might push out the first.
    if (this.lastKeyframe.generation === this.generation) return true;
    const isQuick = this.holder.prepareSnapshot(KEYFRAME_BEFORE_CHANGE_MS);
    if (isQuick) this.keepKeyframe();
    return isQuick;
  }

  private get placeOfKeyframe(): KeyframePlace {
    const { segment, effort, lastKeyframe } = this;
    return { segment, effort, rank: rankBetween(lastKeyframe.effort, effort) };
  }

  /** @param present its cells, if they are at hand. */
  keepKeyframe(present?: PackedFrame): void {
    const { unfinishedMs = 0 } = this;
    this.unfinishedMs = undefined;
    if (this.isAtKeyframe) return;
    const began = performance.now();
    this.lastKeyframe = {
      ...(present ?? packFrame(this.holder.pattern())),
      ...this.placeOfKeyframe,
    };
    this.keyframes.add(this.lastKeyframe);
    if (present) return;
    const tookMs = unfinishedMs + performance.now() - began;
    // One pause of the machine must not leave a long stretch without a keyframe.
    this.keyframeCostMs = Math.min(tookMs, 2 * this.lastTookMs);
    this.lastTookMs = tookMs;
  }

  private nextStop(goal: bigint, inOneLeap: boolean): bigint {
    const { start, end } = this.timeline;
    const stop = min(goal, this.comingSegments.at(-1)?.start ?? goal);
    const charted =
      this.holder.status().name === 'tiles' &&
      goal - this.generation <= LONGEST_CHARTED_SEEK &&
      this.effort - this.heading.effort < LONGEST_CHARTED_MS;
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
    this.measureFrom(keyframe);
    this.onGeneration();
  }

  private onGeneration(): void {
    while (this.comingSegments.at(-1)?.start === this.generation) {
      this.makeEditOf((this.segment = this.comingSegments.pop()!));
    }
    this.timeline.visit(this.generation, () => this.countIfTimeAllows());

    const interval = Math.max(this.keyframeCostMs * WORK_PER_KEYFRAME, LEAST_WORK_MS);
    if (this.effort - this.lastKeyframe.effort < interval) return;
    // A replay may have passed a keyframe from the first visit, which will do as well.
    const passed = this.timeline.keyframeFor(this.generation);
    if (passed.generation > this.lastKeyframe.generation) this.measureFrom(passed);
    else this.workOnKeyframe(KEYFRAME_SLICE_MS);
  }

  private countIfTimeAllows(): bigint | undefined {
    if (this.counting.left <= 0) return undefined;
    const began = performance.now();
    const population = this.holder.population();
    this.counting.take(performance.now() - began);
    return population;
  }

  private measureFrom(keyframe: Keyframe): void {
    this.lastKeyframe = keyframe;
    this.unfinishedMs = undefined;
    this.effort = keyframe.effort;
    this.keyframes.touch(keyframe);
  }

  private timed(work: () => void): void {
    const began = performance.now();
    work();
    this.effort += performance.now() - began;
  }
}
