import { TokenBucket, type Rate } from '../core/token-bucket.ts';
import { HttpError } from './http-error.ts';

/** Unlike the limit on requests, it weighs actions, however they arrive. */
export class RateLimit extends TokenBucket {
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
    const { perSecond } = this.rate;
    const lacking = cost - this.left;
    if (lacking > 0) {
      const message = `too many actions ${this.whose}: the limit is ${perSecond} a second`;
      throw new HttpError(429, message, (lacking / perSecond) * 1000);
    }
    this.take(cost);
  }
}
