import { Bucket, type Rate } from '../core/bucket.ts';
import { Refusal } from './refusal.ts';

/** Unlike the limit on requests, it weighs actions, however they arrive. */
export class Allowance extends Bucket {
  /** @param whose ends the sentence "too many actions …". */
  constructor(
    rate: Rate,
    private readonly whose: string,
  ) {
    super(rate);
  }

  get isFull(): boolean {
    return this.left === this.rate.burst;
  }

  spend(cost: number): void {
    if (this.left < cost) {
      const limit = `the limit is ${this.rate.perSecond} a second`;
      throw new Refusal(429, `too many actions ${this.whose}: ${limit}`);
    }
    this.take(cost);
  }
}
