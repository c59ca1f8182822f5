import type { View } from '../camera/view.ts';
import { onChange } from '../core/signals.ts';
import { CancelledError, CrashError } from '../rpc/worker-bridge.ts';
import type { BoardClient } from './board-client.ts';

interface RunBoardOptions {
  /** Has a fresh worker open a world, and gives that world's own view if it has one. */
  openWorld(): Promise<{ view?: View }>;
  /** The worker has crashed, and another is being started. */
  onRestart?(cause: string): void;
  /** The board cannot run, and nothing more will be tried. */
  onFailure(cause: string): void;
  /** Ends the worker for good. */
  readonly signal?: AbortSignal;
}

/** A worker that crashes oftener would be restarted for ever. */
const SHORTEST_LIFE_MS = 2000;

/**
 * Starts a board's worker, starts another after a crash, and rests it while it cannot be seen.
 * Resolves when the board is ready, or has failed to start.
 */
export function runBoard(board: BoardClient, options: RunBoardOptions): Promise<void> {
  const { bridge, ready } = board;
  const { inSight } = board.host;
  const { signal } = options;

  let lastCrash = -Infinity;
  const unsubscribe = bridge.on('crash', (cause) => {
    const hopeless = !ready.value || performance.now() - lastCrash < SHORTEST_LIFE_MS;
    lastCrash = performance.now();
    ready.value = false;
    if (hopeless) return options.onFailure(cause);
    options.onRestart?.(cause);
    void start(board, options);
  });

  const tellVisibility = (): void => {
    if (ready.value) bridge.tell('setVisible', !document.hidden && (inSight?.value ?? true));
  };
  const subscriptions = inSight
    ? [inSight, ready].map((each) => onChange(each, tellVisibility))
    : [];
  document.addEventListener('visibilitychange', tellVisibility, { signal });

  signal?.addEventListener('abort', () => {
    for (const end of [unsubscribe, ...subscriptions]) end();
    bridge.stop();
    ready.value = false;
  });

  return start(board, options);
}

async function start(board: BoardClient, options: RunBoardOptions): Promise<void> {
  if (typeof OffscreenCanvas === 'undefined' || typeof WebAssembly === 'undefined') {
    return options.onFailure('this browser lacks OffscreenCanvas or WebAssembly');
  }
  try {
    board.bridge.spawn();
    await board.showWorld((await options.openWorld()).view);
    board.ready.value = true;
  } catch (error) {
    if (error instanceof CrashError || error instanceof CancelledError) return;
    options.onFailure((error as Error).message);
  }
}
