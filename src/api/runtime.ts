// Node. The build for browsers has `runtime.browser.ts` in this file's place.

import { once } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { nodeEngines, nodeKernels } from '../node/engines.ts';
import { ruleFileIn } from '../node/rule-folders.ts';
import type { SoupSource } from '../search/soups.ts';
import type { Runtime, Searcher } from './runtime-parts.ts';

export const runtime: Runtime = {
  enginesFor: nodeEngines,
  kernels: nodeKernels,
  nextTask: () => setImmediate(),
  ruleFileIn,
  threads: { available: availableParallelism, startSearcher },
};

function startSearcher(source: SoupSource): Searcher {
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
