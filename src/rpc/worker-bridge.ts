import type { Unsubscribe } from '../core/emitter.ts';
import { PetriError } from '../core/errors.ts';
import type { AnswerOf, ParametersOf, ToPage, ToWorker } from './messages.ts';

/** The worker died before it could answer. The `crash` event has already said so. */
export class CrashError extends PetriError {
  override name = 'CrashError';
}

/** The page stopped the worker before it had answered. Nothing went wrong. */
export class CancelledError extends Error {
  override name = 'CancelledError';
}

/** What a bridge reports of its own accord. */
interface BridgeEvents {
  /** The cause. No worker runs until the next `spawn`. */
  crash: string;
  sent: ToWorker;
}

/** A bridge, for one who only listens. */
export type WorkerEvents<Events> = Pick<WorkerBridge<unknown, Events>, 'on'>;

/** What is needed of a `Worker`. */
export interface WorkerLike {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: unknown): void;
  terminate(): void;
}

interface PendingCall {
  resolve(value: never): void;
  reject(error: Error): void;
}

/** The page's end of a worker: typed calls out, typed events in. Every call settles. */
export class WorkerBridge<Requests, Events = unknown> {
  private worker?: WorkerLike;
  private lastId = 0;
  private readonly pending = new Map<number, PendingCall>();
  private readonly events = new EventTarget();

  /** @param code is what to call the worker's script, should it fail to load. */
  constructor(
    private readonly createWorker: () => WorkerLike,
    private readonly code = 'its code',
  ) {}

  get running(): boolean {
    return Boolean(this.worker);
  }

  /** Whether a call is waiting for its answer. */
  get busy(): boolean {
    return this.pending.size > 0;
  }

  /** Starts a fresh worker, in place of any other. */
  spawn(): void {
    this.stop();
    this.worker = this.createWorker();
    this.worker.onmessage = ({ data }: MessageEvent<ToPage>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message || `${this.code} could not be loaded`;
      this.terminate(new CrashError(cause));
      this.emit('crash', cause);
    };
  }

  /** Ends the worker, and cancels its calls. A busy worker reads no messages, so nothing less can. */
  stop(): void {
    this.terminate(new CancelledError('the worker was stopped'));
  }

  /** Rejects with a `PetriError`, a `CrashError` or a `CancelledError`. */
  call<Name extends keyof Requests & string>(
    name: Name,
    ...parameters: ParametersOf<Requests[Name]>
  ): Promise<AnswerOf<Requests[Name]>> {
    return new Promise((resolve, reject) => {
      if (!this.worker) return reject(new CrashError('the simulation has stopped'));
      const id = ++this.lastId;
      // This throws for parameters that cannot be cloned, and then nothing is pending.
      this.send({ id, name, parameters });
      this.pending.set(id, { resolve, reject });
    });
  }

  /** A call that gets no answer, as for each frame. If it fails, that counts as a crash. */
  tell<Name extends keyof Requests & string>(
    name: Name,
    ...parameters: ParametersOf<Requests[Name]>
  ): void {
    this.send({ name, parameters });
  }

  /** A listener lasts from one worker to the next. */
  on<Name extends keyof (Events & BridgeEvents) & string>(
    name: Name,
    listener: (value: (Events & BridgeEvents)[Name]) => void,
  ): Unsubscribe {
    const relay = (event: Event): void => listener((event as CustomEvent).detail);
    this.events.addEventListener(name, relay);
    return () => this.events.removeEventListener(name, relay);
  }

  private send(request: ToWorker): void {
    if (!this.worker) return;
    this.worker.postMessage(request);
    this.emit('sent', request);
  }

  private receive(message: ToPage): void {
    if ('event' in message) return this.emit(message.event, message.value);
    const call = this.pending.get(message.id);
    this.pending.delete(message.id);
    if ('error' in message) call?.reject(new PetriError(message.error));
    else call?.resolve(message.value as never);
  }

  private terminate(reason: Error): void {
    if (!this.worker) return;
    // What it has already posted must not be taken for the next worker's.
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
    for (const call of this.pending.values()) call.reject(reason);
    this.pending.clear();
  }

  private emit(name: string, detail: unknown): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
