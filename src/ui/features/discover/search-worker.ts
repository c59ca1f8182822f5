import type { AnswerOf, ParametersOf } from '../../../rpc/messages.ts';
import { CrashError, WorkerBridge } from '../../../rpc/worker-bridge.ts';
import { PetriError } from '../../../core/errors.ts';
import { GuideKeeper } from '../../../storage/guide-keeper.ts';
import type { SearchRequests } from '../../../worker/search/protocol.ts';

function createWorker(): Worker {
  return new Worker(new URL('../../../worker/search/main.ts', import.meta.url), { type: 'module' });
}

/** The page's end of a search worker, which starts when first asked, and again after a crash. */
export class SearchWorker {
  private readonly bridge = new WorkerBridge<SearchRequests>(createWorker, 'the code for Discover');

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
