import { noteDiscarded } from '../../core/garbage.ts';
import type { EngineHolder } from '../engine-holder.ts';
import { rankBetween, type Keyframes } from './keyframes.ts';
import { packFrame, type PackedFrame } from './packed-frame.ts';
import type { Keyframe, TimelineSegment } from './segment.ts';
import type { Timeline } from './timeline.ts';

/** Between keyframes, the engine works for so many times as long as the last one took to make. */
const WORK_PER_KEYFRAME = 36;
const LEAST_WORK_MS = 8;

/** A keyframe that takes longer is made in slices, and time waits for it. */
const SLICE_MS = 8;

/** A change waits this long for a keyframe of what it leaves. */
const BEFORE_CHANGE_MS = 20;

/** The cells of the present, and their place in a timeline. */
interface Position {
  readonly holder: EngineHolder;
  readonly segment: TimelineSegment;
}

type KeyframePlace = Omit<Keyframe, keyof PackedFrame>;

/** Makes keyframes of a position as it moves: a slice at a time, and as often as they are worth it. */
export class KeyframeMaker {
  /** In milliseconds of computing: see `Keyframe.effort`. */
  effort = 0;
  private costMs = 0;
  private lastTookMs = Infinity;
  /** What has been spent on a keyframe that is not done yet. */
  private unfinishedMs?: number;
  /** A keyframe that there was no time for. The engine that has its cells is kept until they are packed. */
  private postponed?: { readonly holder: EngineHolder; readonly place: KeyframePlace };

  constructor(
    private readonly position: () => Position,
    private readonly keyframes: Keyframes,
    public last: Keyframe,
  ) {}

  get isAtLast(): boolean {
    return this.last.segment === this.position().segment && this.isInGenerationOfLast;
  }

  get isInGenerationOfLast(): boolean {
    return this.last.generation === this.position().holder.generation;
  }

  private get place(): KeyframePlace {
    const { effort, last } = this;
    return { segment: this.position().segment, effort, rank: rankBetween(last.effort, effort) };
  }

  /** Does work that a replay from the last keyframe would have to do again. */
  timed(work: () => void): void {
    const began = performance.now();
    work();
    this.effort += performance.now() - began;
  }

  measureFrom(keyframe: Keyframe): void {
    this.last = keyframe;
    this.unfinishedMs = undefined;
    this.effort = keyframe.effort;
    this.keyframes.touch(keyframe);
  }

  /** @param present its cells, if they are at hand. */
  make(present?: PackedFrame): void {
    const { unfinishedMs = 0 } = this;
    this.unfinishedMs = undefined;
    if (this.isAtLast) return;
    const began = performance.now();
    this.last = { ...(present ?? packFrame(this.position().holder.pattern())), ...this.place };
    this.keyframes.add(this.last);
    if (present) return;
    const tookMs = unfinishedMs + performance.now() - began;
    // One pause of the machine must not leave a long stretch without a keyframe.
    this.costMs = Math.min(tookMs, 2 * this.lastTookMs);
    this.lastTookMs = tookMs;
  }

  /** Says whether the present generation has one now. */
  makeIfQuick(): boolean {
    // One more in the same generation would save little, and might push out the first.
    if (this.isInGenerationOfLast) return true;
    const isQuick = this.position().holder.prepareSnapshot(BEFORE_CHANGE_MS);
    if (isQuick) this.make();
    return isQuick;
  }

  beginIfDue(timeline: Timeline): void {
    const interval = Math.max(this.costMs * WORK_PER_KEYFRAME, LEAST_WORK_MS);
    if (this.effort - this.last.effort < interval) return;
    // A replay may have passed a keyframe from the first visit, which will do as well.
    const passed = timeline.keyframeFor(this.position().holder.generation);
    if (passed.generation > this.last.generation) return this.measureFrom(passed);
    this.begin();
    this.finish(SLICE_MS);
  }

  begin(): void {
    this.unfinishedMs ??= 0;
  }

  /** Works on the keyframe that has been begun, if any. Says whether time can go on. */
  finish(budgetMs: number): boolean {
    if (this.unfinishedMs === undefined) return true;
    const began = performance.now();
    const ready = this.isAtLast || this.prepareSnapshot(budgetMs);
    this.unfinishedMs += performance.now() - began;
    if (ready) this.make();
    return ready;
  }

  /** See `Engine.prepareSnapshot`. */
  prepareSnapshot(budgetMs: number): boolean {
    return this.finishPostponed(budgetMs) && this.position().holder.prepareSnapshot(budgetMs);
  }

  /** Takes over the position's engine, which must be given another. */
  postpone(): void {
    this.finishPostponed(Infinity);
    this.postponed = { holder: this.position().holder, place: this.place };
  }

  /** Says whether none is postponed any more. */
  finishPostponed(budgetMs: number): boolean {
    if (!this.postponed) return true;
    const { holder, place } = this.postponed;
    if (!holder.prepareSnapshot(budgetMs)) return false;
    this.postponed = undefined;
    this.keyframes.add({ ...packFrame(holder.pattern()), ...place });
    noteDiscarded(holder);
    return true;
  }
}
