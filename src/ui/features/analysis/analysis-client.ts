import { PetriError } from '../../../core/errors.ts';
import type { Asked, Details, Finds, Question, Reply } from '../../../worker/analysis/questions.ts';

/** The page's end of an analysis worker, which starts when first asked and does one thing at a time. */
export class AnalysisClient {
  private worker?: Worker;
  private busy = false;

  /** Drops any question that is still open, whose promise then never settles. */
  ask<Name extends Question>(name: Name, ...details: Details<Name>): Promise<Finds<Name>> {
    this.interrupt();
    const worker = (this.worker ??= new Worker(
      new URL('../../../worker/analysis/main.ts', import.meta.url),
      { type: 'module' },
    ));
    this.busy = true;
    return new Promise((resolve, reject) => {
      // Whatever went wrong, the next question gets a fresh worker.
      const fail = (cause: string): void => {
        this.interrupt();
        reject(new PetriError(cause));
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('error' in data) return fail(data.error);
        this.busy = false;
        resolve(data.value as Finds<Name>);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message || 'the code for analysis could not be loaded');
      };
      worker.postMessage({ name, details } satisfies Asked);
    });
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  interrupt(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}

/** For what the user asks. */
export const analysisClient = new AnalysisClient();
