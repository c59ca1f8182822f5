import type { Emit, ToPage, ToWorker } from './protocol.ts';
import { createHandlers } from './requests.ts';
import { causeOf } from './troubles.ts';

const post = (message: ToPage, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

const emit: Emit = (event, value, transfer) => post({ event, value }, transfer);
const handlers = createHandlers(emit);

/** Requests run one after another, so none sees a world that another is still opening. */
let queue = Promise.resolve();

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  const started = queue.then(() => ({ outcome: answer(data) }));
  // Nothing needs to wait for the disk.
  queue = started.then(({ outcome }) => (data.name === 'save' ? undefined : outcome));
});

async function answer({ id, name, parameters }: ToWorker): Promise<void> {
  try {
    const handler = handlers[name] as (...parameters: unknown[]) => unknown;
    const value = await handler(...parameters);
    if (id) post({ id, value });
  } catch (error) {
    // After a trap an engine's memory cannot be trusted: the page starts a new worker.
    if (!id || error instanceof WebAssembly.RuntimeError) reportError(error);
    else post({ id, error: causeOf(error) });
  }
}
