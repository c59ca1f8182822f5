import { ERASE_TO_END } from './ansi.ts';
import { onInterrupt } from './interrupt.ts';

/** A short run shows nothing. */
const QUIET_MS = 500;
const BAR_WIDTH = 24;

const compact = (count: bigint): string =>
  count.toLocaleString('en', { notation: count < 1e15 ? 'standard' : 'scientific' });

export class ProgressBar {
  private readonly start = performance.now();
  private stopListening: (() => void) | undefined;

  /** @param yields whether the work lets signals in. If not, listening for one would hold it off. */
  constructor(
    private readonly terminal: NodeJS.WriteStream,
    private readonly total: bigint,
    private readonly yields = true,
  ) {}

  show(done: bigint): void {
    const elapsed = performance.now() - this.start;
    if (elapsed < QUIET_MS) return;
    this.stopListening ??= this.yields ? onInterrupt(() => this.hide()) : () => {};

    const percent = Number((done * 100n) / this.total);
    const bar = '█'.repeat((percent * BAR_WIDTH) / 100).padEnd(BAR_WIDTH, '░');
    const seconds = Math.floor(elapsed / 1000);
    const line = `${bar} ${percent}%  ${compact(done)} of ${compact(this.total)}  ${seconds} s`;
    this.terminal.write(`\r${line.slice(0, (this.terminal.columns || 80) - 1)}${ERASE_TO_END}`);
  }

  hide(): void {
    if (!this.stopListening) return;
    this.stopListening();
    this.terminal.write(`\r${ERASE_TO_END}`);
  }
}
