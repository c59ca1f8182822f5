import { grouped } from '../../../core/phrases.ts';
import type { Tally } from '../../../search/tally.ts';
import { printMessage } from '../../io/messages.ts';
import { ProgressBar } from '../../io/progress-bar.ts';

/** A new kind of object is news once there have been this many soups for each kind so far. */
const SOUPS_PER_KIND = 10;
/** How often a log gets a line, in place of the bar. */
const LOG_MS = 10_000;

/** Says on stderr how far a search has come, and names its rare finds. */
export class SearchProgress {
  private readonly bar?: ProgressBar;
  private readonly kinds = new Set<string>();
  private nextLog = performance.now() + LOG_MS;

  constructor(private readonly total: number) {
    // The bar must leave signals to the search, or it would end the process before the tally is out.
    if (process.stderr.isTTY) this.bar = new ProgressBar(process.stderr, BigInt(total), false);
  }

  show({ soups, objects }: Tally): void {
    for (const { apgcode, name, samples } of objects.filter((it) => !this.kinds.has(it.apgcode))) {
      this.kinds.add(apgcode);
      if (soups < SOUPS_PER_KIND * objects.length) continue;
      this.bar?.hide();
      printMessage(`soup ${samples[0]}: ${name ? `${name}, ` : ''}${apgcode}`);
    }
    if (this.bar) return this.bar.show(BigInt(soups));
    if (performance.now() < this.nextLog) return;
    this.nextLog = performance.now() + LOG_MS;
    printMessage(`${grouped(soups)} of ${grouped(this.total)} soups`);
  }

  end(): void {
    this.bar?.hide();
  }
}
