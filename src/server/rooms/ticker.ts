import { msToStep } from '../costs.ts';
import type { Store } from '../stores/store.ts';
import type { Replica } from './replica.ts';

/** Counting the cells takes a good part of a step, so it is done once in this many. */
const RECOUNT_EVERY = 16;

/** Asks for a tick whenever one is due. Every server does, and the store grants one a period. */
export class Ticker {
  private periodMs = Infinity;
  private timer?: NodeJS.Timeout;
  private isWaiting = false;
  private turns = 0;
  private population = 0;
  /** Those applied since the last turn, which include the ticks that other servers asked for. */
  private ticks = 0;
  private readonly unsubscribe: () => void;

  /** @param turn resolves when there is time for work of that cost. */
  constructor(
    private readonly replica: Replica,
    private readonly store: Store,
    private readonly turn: (ms: number) => Promise<void>,
    private readonly report: (error: unknown) => void,
  ) {
    this.unsubscribe = replica.changes.subscribe(({ entry }) => {
      if (entry?.type === 'tick') this.ticks++;
      this.keepPace();
    });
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

  private cost(): number {
    const { board } = this.replica.room;
    if (this.turns++ % RECOUNT_EVERY === 0) this.population = board.population();
    const ticks = Math.max(this.ticks, 1);
    this.ticks = 0;
    return ticks * msToStep(board, this.population);
  }

  private async tick(): Promise<void> {
    if (this.isWaiting) return;
    this.isWaiting = true;
    await this.turn(this.cost());
    this.isWaiting = false;
    if (this.periodMs === Infinity) return;
    try {
      this.tickIn(await this.store.tick(this.replica.id, this.periodMs));
      await this.replica.sync();
    } catch (error) {
      this.report(error);
      this.tickIn(this.periodMs);
    }
  }
}
