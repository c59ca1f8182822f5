import type { Store } from '../stores/store.ts';
import type { Replica } from './replica.ts';

/** Asks for a tick whenever one is due. Every server does, and the store grants one a period. */
export class Ticker {
  private periodMs = Infinity;
  private timer?: NodeJS.Timeout;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly replica: Replica,
    private readonly store: Store,
    private readonly report: (error: unknown) => void,
  ) {
    this.unsubscribe = replica.changes.subscribe(() => this.keepPace());
    this.keepPace();
  }

  stop(): void {
    this.unsubscribe();
    this.setPeriod(Infinity);
  }

  private keepPace(): void {
    const { running, speed } = this.replica.room;
    const periodMs = running ? Math.round(1000 / speed) : Infinity;
    if (periodMs !== this.periodMs) this.setPeriod(periodMs);
  }

  private setPeriod(periodMs: number): void {
    this.periodMs = periodMs;
    this.tickIn(periodMs);
  }

  private tickIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.periodMs < Infinity) this.timer = setTimeout(() => void this.tick(), ms);
  }

  private async tick(): Promise<void> {
    try {
      this.tickIn(await this.store.tick(this.replica.id, this.periodMs));
      await this.replica.sync();
    } catch (error) {
      this.report(error);
      this.tickIn(this.periodMs);
    }
  }
}
