import type { AnswerOf, ParametersOf, ToPage, ToWorker } from './messages.ts';

/** The worker's side of some requests: the same, but free to answer later. */
export type Handlers<Requests> = {
  [Name in keyof Requests]: (
    ...parameters: ParametersOf<Requests[Name]>
  ) => AnswerOf<Requests[Name]> | Promise<AnswerOf<Requests[Name]>>;
};

export type Emit<Events> = <Name extends keyof Events & string>(
  name: Name,
  value: Events[Name],
  transfer?: Transferable[],
) => void;

/** What is needed of a worker's `self`. */
interface WorkerScope {
  addEventListener(type: 'message', listener: (event: MessageEvent<ToWorker>) => void): void;
  postMessage(message: ToPage, options?: StructuredSerializeOptions): void;
  /** The page hears of it as a crash. */
  reportError(error: unknown): void;
}

interface ServeRequestsOptions<Requests> {
  /** Puts a failure into the words that its call rejects with. */
  causeOf(error: unknown): string;
  /** Whether the worker cannot be trusted after this failure, and must crash. */
  isFatal?(error: unknown): boolean;
  /** These start in their turn, but those after them do not wait for them to end. */
  readonly background?: readonly (keyof Requests)[];
}

export function emitFrom<Events>(scope: WorkerScope): Emit<Events> {
  return (event, value, transfer = []) => scope.postMessage({ event, value }, { transfer });
}

/** Answers a `WorkerBridge`. Requests run one after another, so none sees another's work half done. */
export function serveRequests<Requests>(
  scope: WorkerScope,
  handlers: Handlers<Requests>,
  { causeOf, isFatal, background = [] }: ServeRequestsOptions<Requests>,
): void {
  async function answer({ id, name, parameters }: ToWorker): Promise<void> {
    try {
      const handler = handlers[name as keyof Requests] as (...parameters: unknown[]) => unknown;
      const value = await handler(...parameters);
      if (id) scope.postMessage({ id, value });
    } catch (error) {
      if (!id || isFatal?.(error)) scope.reportError(error);
      else scope.postMessage({ id, error: causeOf(error) });
    }
  }

  let queue = Promise.resolve();
  scope.addEventListener('message', ({ data: request }) => {
    queue = queue.then(async () => {
      const answered = answer(request);
      if (!background.includes(request.name as keyof Requests)) await answered;
    });
  });
}
