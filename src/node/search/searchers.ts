import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { SliceOptions } from '../../search/soup-search.ts';
import type { SoupSource } from '../../search/soups.ts';
import type { SoupRange, Tally } from '../../search/tally.ts';
import { nodeEngines, nodeKernels } from '../engines.ts';

/** Searches one slice at a time, here or in another thread. */
export interface Searcher {
  search(range: SoupRange, options: SliceOptions): Promise<Tally>;
  close(): Promise<unknown>;
}

export async function searcherInThisThread(source: SoupSource): Promise<Searcher> {
  const { SoupSearch } = await import('../../search/soup-search.ts');
  const search = await SoupSearch.open(source, nodeEngines, nodeKernels());
  return {
    async search(range, options) {
      // Lets signals and timers in between slices.
      await setImmediate();
      return search.search(range, options);
    },
    close: async () => {},
  };
}

export function searcherInNewThread(source: SoupSource): Searcher {
  const script = createRequire(import.meta.url).resolve('#search-thread');
  // The program's own flags, such as `--input-type`, are not for this script.
  const worker = new Worker(script, { workerData: source, execArgv: [] });
  return {
    async search(range, options) {
      worker.postMessage([range, options]);
      // It rejects if the thread throws.
      const [tally] = await once(worker, 'message');
      return tally;
    },
    close: () => worker.terminate(),
  };
}
