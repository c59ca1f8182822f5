import { signal } from '@preact/signals-core';
import { PetriError } from '../../../core/errors.ts';
import type { AnswerOf, ParametersOf } from '../../../rpc/messages.ts';
import { CancelledError, WorkerBridge } from '../../../rpc/worker-bridge.ts';
import type { AnalysisEvents, AnalysisRequests } from '../../../worker/analysis/protocol.ts';

function createAnalysisWorker(): Worker {
  return new Worker(new URL('../../../worker/analysis/main.ts', import.meta.url), {
    type: 'module',
  });
}

/** The page's end of an analysis worker, which starts when first asked and does one thing at a time. */
export class AnalysisClient {
  /** How many generations the last question has run; absent unless it has taken a while. */
  readonly progress = signal<number | undefined>(undefined);
  private readonly bridge: WorkerBridge<AnalysisRequests, AnalysisEvents>;

  constructor(createWorker = createAnalysisWorker) {
    this.bridge = new WorkerBridge(createWorker, 'the code for analysis');
    this.bridge.on('progress', (generation) => (this.progress.value = generation));
  }

  /** Cancels any question that is still open. */
  async ask<Name extends keyof AnalysisRequests>(
    name: Name,
    ...parameters: ParametersOf<AnalysisRequests[Name]>
  ): Promise<AnswerOf<AnalysisRequests[Name]>> {
    this.interrupt();
    if (!this.bridge.running) this.bridge.spawn();
    try {
      return await this.bridge.call(name, ...parameters);
    } catch (error) {
      if (error instanceof CancelledError) throw error;
      // Whatever went wrong, the next question gets a fresh worker.
      this.bridge.stop();
      // Not a `CrashError`, which is passed over as something that the user has been told of.
      throw new PetriError((error as Error).message);
    }
  }

  /** A question that is still open rejects with a `CancelledError`. An idle worker is kept. */
  interrupt(): void {
    if (this.bridge.busy) this.bridge.stop();
    this.progress.value = undefined;
  }

  /** Ends an idle worker too, which frees what its engine has grown to. */
  release(): void {
    this.bridge.stop();
  }
}

/** For sheets, of which one is open at a time. Whatever asks beside them needs a client of its own. */
export const analysisClient = new AnalysisClient();
