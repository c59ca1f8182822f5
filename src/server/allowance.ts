import { Refusal } from './refusal.ts';

export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket. Unlike the limit on requests, it weighs actions, however they arrive. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();

  /** @param whose ends the sentence "too many actions …". */
  constructor(
    private readonly rate: Rate,
    private readonly whose: string,
  ) {
    this.left = rate.burst;
  }

  get isFull(): boolean {
    return this.refill() === this.rate.burst;
  }

  spend(cost: number): void {
    if (this.refill() < cost) {
      const limit = `the limit is ${this.rate.perSecond} a second`;
      throw new Refusal(429, `too many actions ${this.whose}: ${limit}`);
    }
    this.left -= cost;
  }

  private refill(): number {
    const now = performance.now();
    const earned = ((now - this.countedAt) * this.rate.perSecond) / 1000;
    this.countedAt = now;
    return (this.left = Math.min(this.left + earned, this.rate.burst));
  }
}
