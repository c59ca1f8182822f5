import { causeOf } from './problems.ts';
import type { Emit, ToPage, ToWorker } from './protocol.ts';
import { createHandlers } from './requests/handlers.ts';

const post = (message: ToPage, transfer: Transferable[] = []): void =>
  postMessage(message, { transfer });

const emit: Emit = (event, value, transfer) => post({ event, value }, transfer);
const handlers = createHandlers(emit);

/** The board must not stand still while these wait for the disk or the network. */
const IN_THE_BACKGROUND: readonly ToWorker['name'][] = ['save', 'joinRoom'];

/** Requests run one after another, so none sees a world that another is still opening. */
let queue = Promise.resolve();

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(async () => {
    const answered = answer(data);
    if (!IN_THE_BACKGROUND.includes(data.name)) await answered;
  });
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
