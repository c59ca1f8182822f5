import type { LifeLikeRule } from '../../../core/rules/rule.ts';
import { CancelledError } from '../../../rpc/worker-bridge.ts';
import type { Tally } from '../../../search/tally.ts';
import { SearchWorker } from './search-worker.ts';

/** The page and the board keep a core each. More workers than this would only heat a phone. */
const WORKERS = Math.min(Math.max((navigator.hardwareConcurrency || 0) - 2, 1), 6);

const FIRST_SLICE_MS = 2;
const SLICE_MS = 200;
/** To spare the battery, one worker rests this many times as long as it works. */
const REST = 3;

interface PoolOptions {
  readonly rule: LifeLikeRule;
  readonly spareBattery: boolean;
  shortestLife(): number;
  onSlice(slice: Tally): void;
}

/** Searches fresh soups until `signal` is aborted, or a worker fails. It rests while the page is hidden. */
export async function searchOnPool(options: PoolOptions, signal: AbortSignal): Promise<void> {
  const size = options.spareBattery ? 1 : WORKERS;
  const workers = Array.from({ length: size }, () => new SearchWorker());
  const stopAll = (): void => workers.forEach((worker) => worker.stop());
  signal.addEventListener('abort', stopAll);
  try {
    await Promise.all(workers.map((worker) => keepBusy(worker, options, signal)));
  } catch (error) {
    if (!(error instanceof CancelledError)) throw error;
  }
}

async function keepBusy(
  worker: SearchWorker,
  { rule, spareBattery, shortestLife, onSlice }: PoolOptions,
  signal: AbortSignal,
): Promise<void> {
  let soups = { seed: '', from: 0, count: 0 };
  // Short slices at first, so that the common objects come one by one, and not all at once.
  let budgetMs = FIRST_SLICE_MS;
  while (!signal.aborted) {
    if (soups.count === 0) soups = await worker.ask('reserveSoups', rule.notation);
    await untilVisible();
    if (signal.aborted) return;
    const { seed, from, count } = soups;
    const began = performance.now();
    const source = { rule, seed, symmetry: 'C1' } as const;
    const slice = await worker.ask('search', source, soups, {
      budgetMs,
      shortestLife: shortestLife(),
    });
    soups = { seed, from: from + slice.soups, count: count - slice.soups };
    onSlice(slice);

    const worked = performance.now() - began;
    const rest = Math.max(spareBattery ? worked * REST : 0, (SLICE_MS - budgetMs) / 2);
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    budgetMs = Math.min(budgetMs * 1.4, SLICE_MS);
  }
}

async function untilVisible(): Promise<void> {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener('visibilitychange', resolve, { once: true });
    });
  }
}
