import type { AnswerOf, ParametersOf } from '../../../rpc/messages.ts';
import { CrashError, WorkerBridge } from '../../../rpc/worker-bridge.ts';
import { PetriError } from '../../../core/errors.ts';
import { GuideKeeper } from '../../../storage/guide-keeper.ts';
import type { SearchRequests } from '../../../worker/search/protocol.ts';

/** A worker that has searched holds some 40 MB, which only ending it gives back. */
const IDLE_MS = 10_000;

function createWorker(): Worker {
  return new Worker(new URL('../../../worker/search/main.ts', import.meta.url), { type: 'module' });
}

/** The page's end of a search worker, which starts when it is asked, and ends when it is idle. */
export class SearchWorker {
  private readonly bridge = new WorkerBridge<SearchRequests>(createWorker, 'the code for Discover');
  private idleTimer?: number;

  async ask<Name extends keyof SearchRequests>(
    name: Name,
    ...parameters: ParametersOf<SearchRequests[Name]>
  ): Promise<AnswerOf<SearchRequests[Name]>> {
    if (!this.bridge.running) this.bridge.spawn();
    try {
      return await this.bridge.call(name, ...parameters);
    } catch (error) {
      // A `CrashError` is passed over, as something that the user has been told of.
      throw error instanceof CrashError ? new PetriError(error.message) : error;
    } finally {
      clearTimeout(this.idleTimer);
      this.idleTimer = window.setTimeout(() => this.bridge.busy || this.stop(), IDLE_MS);
    }
  }

  /** Frees its memory. Open questions reject with a `CancelledError`. */
  stop(): void {
    this.bridge.stop();
  }
}

/** Stores the guides and makes their pictures. It never searches, so it answers at once. */
export const guideWorker = new SearchWorker();

export const guideKeeper = new GuideKeeper({
  addHaul: (haul) => guideWorker.ask('addHaul', haul),
  listHauls: (rule) => guideWorker.ask('listHauls', rule),
  deleteGuide: (rule) => guideWorker.ask('deleteGuide', rule),
});
