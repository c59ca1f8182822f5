import { max, min } from '../core/bigints.ts';
import { Clock } from './clock.ts';
import { speedUpAt, type Pace } from './pace.ts';
import type { RunLimits } from './run-limits.ts';
import type { TimeMachine } from './timeline/time-machine.ts';
import type { Moment, Timeline } from './timeline/timeline.ts';

/** A move to another generation, which the user asked for and which is still under way. */
export interface Seek {
  readonly from: bigint;
  readonly to: bigint;
}

/** A long seek leaves keyframes this far before its end, so that stepping back is quick. */
const KEYFRAMES_BEFORE_END = [4096n, 64n];

/** A replay that is over within this is never seen halfway. */
const HEAD_START_MS = 30;

/** Where in time a world is headed: to the end of a seek, or else as far as its clock says. */
export class Playback {
  readonly clock: Clock;
  seek?: Seek;
  /** The end of the clock's batch. It stays until reached, so that HashLife resumes its leap. */
  private due?: bigint;
  /** The clock was stopped only for a look, and the user has not set it since. */
  private suspended = false;
  private limited?: { readonly timeline: Timeline; readonly limits: RunLimits };
  /** Generations that the clock has given, and that do not make a stride yet. */
  private owed = 0;

  constructor(
    private readonly machine: TimeMachine,
    now: () => number,
  ) {
    this.clock = new Clock(now);
  }

  /** Where the world is or is about to be, so that quick presses add up. */
  get destination(): Moment {
    const { present } = this.machine;
    return { ...present, generation: this.seek?.to ?? present.generation };
  }

  /** How far a seek has yet to go over what has happened before, as after Undo or a step back. */
  get replayTo(): bigint | undefined {
    const { generation, timeline } = this.machine;
    return this.seek && generation < timeline.end ? min(this.seek.to, timeline.end) : undefined;
  }

  /** Where the user has the world: a replay counts as over, but a jump only as far as it has come. */
  get standing(): Moment {
    const { present } = this.machine;
    return { ...present, generation: this.replayTo ?? present.generation };
  }

  /** Stops the clock and starts a seek. A generation before the timeline's start means its start. */
  goTo({ timeline, generation }: Moment): void {
    const to = max(generation, timeline.start);
    this.machine.approach({ timeline, generation: to });
    this.pause();
    this.seekTo(to);
    if (this.replayTo !== undefined) this.work(HEAD_START_MS);
  }

  /** Starts a seek from the present, if that is before `to`, and does none of its work. */
  seekTo(to?: bigint): void {
    const from = this.machine.generation;
    if (to !== undefined && from < to) this.seek = { from, to };
  }

  setPace({ speed, leap = 0, followsZoom = false }: Pace): void {
    Object.assign(this.clock, { speed, leap, followsZoom });
    this.due = undefined;
  }

  limit(limits: RunLimits): void {
    const { timeline } = this.machine;
    this.limited = timeline.latest.depth === 0 ? { timeline, limits } : undefined;
  }

  /** Says whether the speed has changed with it. */
  setScale(scale: number): boolean {
    const { clock } = this;
    const before = clock.zoomedSpeed;
    clock.speedUp = speedUpAt(scale);
    if (clock.zoomedSpeed === before) return false;
    // A leap that suited a far view could keep a close one racing for hours.
    this.due = undefined;
    return true;
  }

  /** Stays at the present generation. A clock that is running goes on from there. */
  halt(): void {
    this.seek = this.due = undefined;
  }

  pause(): void {
    this.clock.stop();
    this.halt();
    this.suspended = false;
  }

  /** Stops a running clock until `resume`. */
  suspend(): void {
    if (!this.clock.running) return;
    this.pause();
    this.suspended = true;
  }

  resume(): void {
    if (this.suspended) this.clock.start();
    this.suspended = false;
  }

  idleFor(): number {
    return this.seek || this.due !== undefined ? 0 : this.clock.idleFor();
  }

  work(budgetMs: number): void {
    try {
      if (this.seek) this.continueSeek(this.seek, budgetMs);
      else this.run(budgetMs);
    } catch (error) {
      this.pause();
      throw error;
    }
  }

  private continueSeek({ to }: Seek, budgetMs: number): void {
    const { machine } = this;
    const deadline = performance.now() + budgetMs;
    for (const stop of KEYFRAMES_BEFORE_END.map((distance) => to - distance)) {
      if (machine.generation >= stop) continue;
      machine.advance(stop, deadline - performance.now());
      if (machine.generation < stop) return;
      machine.keepKeyframe();
    }
    machine.advance(to, deadline - performance.now());
    if (machine.generation === to) this.seek = undefined;
  }

  private run(budgetMs: number): void {
    const { machine } = this;
    const { timeline } = machine;
    const limits = this.limited?.timeline === timeline ? this.limited.limits : {};
    // One that the world is at or past no longer counts, so Play goes on from a stop.
    const [loop, stop] = [limits.loop, limits.stop]
      .map((after) => timeline.start + BigInt(after ?? 0))
      .map((end) => (end > machine.generation ? end : undefined));
    this.due ??= machine.generation + BigInt(this.take(limits));
    const goal = min(this.due, min(loop ?? this.due, stop ?? this.due));
    machine.advance(goal, budgetMs, this.clock.followsZoom);
    if (machine.generation === goal) this.due = undefined;
    if (machine.generation === stop) this.pause();
    else if (machine.generation === loop) {
      machine.approach({ timeline, generation: timeline.start });
    }
  }

  private take({ stride }: RunLimits): number {
    const due = this.owed + this.clock.take();
    this.owed = stride?.speed === this.clock.speed ? due % stride.generations : 0;
    return due - this.owed;
  }
}
