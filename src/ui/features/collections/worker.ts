import { PetriError } from '../../../core/errors.ts';
import type { AnswerOf, ParametersOf } from '../../../rpc/messages.ts';
import { CrashError, WorkerBridge } from '../../../rpc/worker-bridge.ts';
import type { CollectionEvents, CollectionRequests } from '../../../worker/collections/protocol.ts';

function createWorker(): Worker {
  return new Worker(new URL('../../../worker/collections/main.ts', import.meta.url), {
    type: 'module',
  });
}

/** The page's end of a collections worker, which starts when first asked. */
export class CollectionsWorker {
  readonly bridge = new WorkerBridge<CollectionRequests, CollectionEvents>(
    createWorker,
    'the code for collections',
  );

  async ask<Name extends keyof CollectionRequests>(
    name: Name,
    ...parameters: ParametersOf<CollectionRequests[Name]>
  ): Promise<AnswerOf<CollectionRequests[Name]>> {
    if (!this.bridge.running) this.bridge.spawn();
    try {
      return await this.bridge.call(name, ...parameters);
    } catch (error) {
      // A `CrashError` would be passed over, as something that the user has been told of.
      throw error instanceof CrashError ? new PetriError(error.message) : error;
    }
  }
}

/** For lists, previews and patterns. An import has a worker of its own, which Stop ends. */
export const browser = new CollectionsWorker();
