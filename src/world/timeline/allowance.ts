/** Time for a chore: a share of the time that passes, of which only so much can be saved up. */
export class Allowance {
  private leftMs: number;
  private countedAt = performance.now();

  constructor(
    private readonly share: number,
    private readonly mostMs: number,
  ) {
    this.leftMs = mostMs;
  }

  /** Skips the chore if the time for it is spent. */
  spendOn<T>(chore: () => T): T | undefined {
    const began = performance.now();
    this.leftMs = Math.min(this.leftMs + (began - this.countedAt) * this.share, this.mostMs);
    this.countedAt = began;
    if (this.leftMs <= 0) return undefined;
    const result = chore();
    this.leftMs -= performance.now() - began;
    return result;
  }
}
