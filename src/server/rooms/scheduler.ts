import { TokenBucket, type Rate } from '../../core/token-bucket.ts';

interface Waiter {
  /** Its place in the queue. */
  readonly start: number;
  readonly ms: number;
  /** Only for the last instalment. */
  readonly proceed?: () => void;
}

/** Long work is paid for in instalments, or everyone would wait while the budget recovered. */
const INSTALMENT_MS = 10;

/**
 * Shares the server's time among those who pay for work, and leaves the rest of it to edits.
 *
 * This is start-time fair queueing. Each payer's pieces of work are laid end to end, from no earlier
 * than the piece that went last, and the one that starts first goes next. So whoever asks for less
 * than an equal share goes to the front, however much the others have waiting.
 */
export class Scheduler {
  private readonly budget: TokenBucket;
  private readonly queue: Waiter[] = [];
  /** Where each payer's work ends. */
  private readonly ends = new Map<string, number>();
  private lastStart = 0;
  private timer?: NodeJS.Timeout;

  /** @param rate is in the milliseconds that costs.ts estimates. */
  constructor(private readonly rate: Rate) {
    this.budget = new TokenBucket(rate);
  }

  /** Resolves when the work may be done. Of several payers, the one who owes least is charged. */
  turn(payers: Iterable<string>, ms: number): Promise<void> {
    const { payer, start } = this.firstOf(payers);
    this.ends.set(payer, start + ms);
    return new Promise((proceed) => {
      let paid = 0;
      for (; ms - paid > INSTALMENT_MS; paid += INSTALMENT_MS) {
        this.enqueue({ start: start + paid, ms: INSTALMENT_MS });
      }
      this.enqueue({ start: start + paid, ms: ms - paid, proceed });
      this.serveSoon();
    });
  }

  private enqueue(waiter: Waiter): void {
    const at = this.queue.findLastIndex(({ start }) => start <= waiter.start) + 1;
    this.queue.splice(at, 0, waiter);
  }

  private firstOf(payers: Iterable<string>): { payer: string; start: number } {
    let first: { payer: string; start: number } | undefined;
    for (const payer of payers) {
      const start = Math.max(this.ends.get(payer) ?? 0, this.lastStart);
      if (!first || start < first.start) first = { payer, start };
      if (start === this.lastStart) break;
    }
    return first ?? this.firstOf(['nobody']);
  }

  /** Always through a timer, so that sockets are read between one burst of work and the next. */
  private serveSoon(): void {
    if (this.timer) return;
    const waitMs = Math.max((-this.budget.left * 1000) / this.rate.perSecond, 0);
    this.timer = setTimeout(() => this.serve(), waitMs);
  }

  private serve(): void {
    this.timer = undefined;
    while (this.queue.length > 0 && this.budget.left > 0) {
      const { start, ms, proceed } = this.queue.shift()!;
      this.lastStart = start;
      this.budget.take(ms);
      proceed?.();
    }
    if (this.queue.length > 0) this.serveSoon();
    else this.lastStart = [...this.ends.values()].reduce((a, b) => Math.max(a, b), 0);
    for (const [payer, end] of this.ends) if (end <= this.lastStart) this.ends.delete(payer);
  }
}
