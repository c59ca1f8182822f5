export interface Rate {
  readonly perSecond: number;
  /** The most that can be saved up. */
  readonly burst: number;
}

/** A token bucket, which starts full. It may be overdrawn, and then takes that much longer to fill. */
export class TokenBucket {
  private held: number;
  private countedAt = performance.now();

  constructor(protected readonly rate: Rate) {
    this.held = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const earned = ((now - this.countedAt) * this.rate.perSecond) / 1000;
    this.countedAt = now;
    return (this.held = Math.min(this.held + earned, this.rate.burst));
  }

  take(tokens: number): void {
    this.held -= tokens;
  }
}
