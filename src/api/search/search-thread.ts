// The script of a thread that `searcherInNewThread` starts.

import { parentPort, workerData } from 'node:worker_threads';
import type { Searcher } from '../runtime-parts.ts';
import { searcherInThisThread } from './searcher.ts';

const searcher = searcherInThisThread(workerData);

parentPort!.on('message', async (slice: Parameters<Searcher['search']>) =>
  parentPort!.postMessage(await (await searcher).search(...slice)),
);
