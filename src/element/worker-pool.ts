// The elements of a page share a few workers. Each board has a port of its own to one of them.

import type { WorkerLike } from '../rpc/worker-bridge.ts';
import workerFile from '../worker/element/main.ts?worker&url';
import type { ToPool } from '../worker/element/protocol.ts';

/** A guest leaves a core to its page. */
const MOST_WORKERS = navigator.hardwareConcurrency > 2 ? 2 : 1;

const pool = new Set<PooledWorker>();
let lastId = 0;

/** To its board it is a whole worker. The real one ends with the last board that it has. */
export function shareOfWorker(): WorkerLike {
  if (pool.size < MOST_WORKERS) return new PooledWorker().addBoard();
  return [...pool].sort((a, b) => a.boards.size - b.boards.size)[0]!.addBoard();
}

class PooledWorker {
  readonly boards = new Set<WorkerLike>();
  private loader?: string;
  private readonly worker = this.start();

  constructor() {
    pool.add(this);
    this.worker.onerror = (event) => {
      this.end();
      for (const board of [...this.boards]) board.onerror?.(event);
    };
  }

  addBoard(): WorkerLike {
    const id = ++lastId;
    const { port1, port2 } = new MessageChannel();
    const board: WorkerLike = {
      onmessage: null,
      onerror: null,
      postMessage: (message) => port1.postMessage(message),
      terminate: () => {
        port1.close();
        this.worker.postMessage({ close: id } satisfies ToPool);
        this.boards.delete(board);
        // An element that is given another pattern is back within the moment.
        setTimeout(() => this.boards.size === 0 && this.end(), 1000);
      },
    };
    port1.onmessage = (event) => board.onmessage?.(event);
    this.worker.postMessage({ open: id, port: port2 } satisfies ToPool, [port2]);
    this.boards.add(board);
    return board;
  }

  private start(): Worker {
    if (new URL(import.meta.url).origin === location.origin) {
      // Written out in the one form that a page's own bundler knows to follow.
      return new Worker(new URL('../worker/element/main.ts', import.meta.url), { type: 'module' });
    }
    // A worker must be of its page's origin, but may import from any that allows it.
    const code = `import ${JSON.stringify(new URL(workerFile, import.meta.url))}`;
    this.loader = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    return new Worker(this.loader, { type: 'module' });
  }

  private end(): void {
    pool.delete(this);
    this.worker.terminate();
    if (this.loader) URL.revokeObjectURL(this.loader);
  }
}
