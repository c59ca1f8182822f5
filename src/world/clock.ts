import { DEFAULT_SPEED, type Pace } from './pace.ts';

/** A timer that fires this late costs nothing. Time missed beyond it is never made up. */
const GRACE_MS = 25;

/** Waking more often than a display refreshes gains nothing. */
const SHORTEST_WAIT_MS = 12;

/** More than any engine that steps one by one gets through in a slice of work. */
export const UNTHROTTLED_BATCH = 4096;

const LEAPS_A_SECOND = 60;

/** Says how many generations are due. It earns them by the second, and cannot hoard them. */
export class Clock implements Pace {
  running = false;
  speed = DEFAULT_SPEED;
  /** Above 0, it earns leaps of 2^`leap` generations, one a frame, whatever the speed. */
  leap = 0;
  followsZoom = false;
  /** What the zoom multiplies the speed by, while it follows it. */
  speedUp = 1;
  private earned = 0;
  private countedAt = 0;
  private heldUntil = -Infinity;

  constructor(private readonly now: () => number) {}

  get held(): boolean {
    return this.running && this.now() < this.heldUntil;
  }

  /** In generations a second. */
  get zoomedSpeed(): number {
    return this.followsZoom ? this.speed * this.speedUp : this.speed;
  }

  /** How many generations it earns at once. HashLife is quick only at powers of two. */
  private get stride(): number {
    if (this.leap > 0) return 2 ** this.leap;
    if (!this.followsZoom || this.speed === Infinity) return 1;
    return 2 ** Math.max(Math.ceil(Math.log2(this.zoomedSpeed / LEAPS_A_SECOND)), 0);
  }

  /** In strides a second. */
  private get rate(): number {
    return this.leap > 0 ? LEAPS_A_SECOND : this.zoomedSpeed / this.stride;
  }

  start(): void {
    if (this.running) return;
    this.running = true;
    this.earned = 0;
    this.countedAt = this.now();
    this.heldUntil = -Infinity;
  }

  stop(): void {
    this.running = false;
  }

  /** Nothing is due for the next `ms`; a later call replaces this one. */
  hold(ms: number): void {
    this.heldUntil = this.now() + ms;
  }

  /** Takes the generations that are due. */
  take(): number {
    if (!this.running || this.held) return 0;
    if (this.rate === Infinity) return UNTHROTTLED_BATCH;
    const earned = this.earnedByNow();
    this.earned = earned % 1;
    this.countedAt = this.now();
    const { stride } = this;
    return stride > 1 ? Math.min(Math.floor(earned), 1) * stride : Math.floor(earned);
  }

  /** Milliseconds until it is worth calling `take`. */
  idleFor(): number {
    if (!this.running) return Infinity;
    if (this.held) return this.heldUntil - this.now();
    if (this.rate === Infinity) return 0;
    const wait = Math.max(((1 - this.earned) * 1000) / this.rate, SHORTEST_WAIT_MS);
    return Math.max(this.countedAt + wait - this.now(), 0);
  }

  private earnedByNow(): number {
    const perMs = this.rate / 1000;
    return Math.min(this.earned + (this.now() - this.countedAt) * perMs, 1 + GRACE_MS * perMs);
  }
}
