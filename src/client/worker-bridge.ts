import type { Unsubscribe } from '../core/emitter.ts';
import { PetriError } from '../core/errors.ts';
import type { Events, ToPage, ToWorker } from '../worker/protocol.ts';
import type { Requests } from '../worker/requests/requests.ts';

/** The worker died before it could answer. The `crash` event has already said so. */
export class CrashError extends PetriError {
  override name = 'CrashError';
}

type BridgeEvents = Events & { crash: string; sent: ToWorker };

/** The page's end of the worker: typed calls out, typed events in. */
export class WorkerBridge {
  private worker?: Worker;
  private lastId = 0;
  private readonly waiting = new Map<number, [(value: never) => void, (error: Error) => void]>();
  private readonly events = new EventTarget();

  /** Starts a fresh worker, in place of any other. */
  spawn(): void {
    this.worker?.terminate();
    this.worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<ToPage>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.crash(event.message || 'its code could not be loaded');
    };
  }

  /** Rejects with a `PetriError`. */
  call<Name extends keyof Requests>(
    name: Name,
    ...parameters: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>> {
    return new Promise((resolve, reject) => {
      if (!this.worker) return reject(new CrashError('the simulation has stopped'));
      const id = ++this.lastId;
      this.waiting.set(id, [resolve, reject]);
      this.send({ id, name, parameters });
    });
  }

  /** A call that gets no answer, as for each frame. If it fails, that counts as a crash. */
  tell<Name extends keyof Requests>(name: Name, ...parameters: Parameters<Requests[Name]>): void {
    this.send({ name, parameters });
  }

  on<Name extends keyof BridgeEvents>(
    name: Name,
    listener: (value: BridgeEvents[Name]) => void,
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
    const [resolve, reject] = this.waiting.get(message.id) ?? [];
    this.waiting.delete(message.id);
    if ('error' in message) reject?.(new PetriError(message.error));
    else resolve?.(message.value as never);
  }

  private crash(cause: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const [, reject] of this.waiting.values()) reject(new CrashError(cause));
    this.waiting.clear();
    this.emit('crash', cause);
  }

  private emit(name: keyof BridgeEvents, detail: unknown): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
