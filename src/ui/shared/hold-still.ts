import type { AppBoard } from './contexts.ts';

const lookers = new Set<AbortSignal>();

/**
 * Keeps the user's own world still while it is looked at, and lets it run on when `signal` aborts,
 * unless the user has set its clock meanwhile. A room runs on throughout.
 */
export function holdStill({ bridge }: AppBoard, signal: AbortSignal): void {
  if (signal.aborted) return;
  bridge.tell('holdStill', true);
  if (lookers.has(signal)) return;
  lookers.add(signal);
  signal.addEventListener('abort', () => {
    lookers.delete(signal);
    // One way of looking may be handing over to another, and no generation must pass between them.
    queueMicrotask(() => lookers.size === 0 && bridge.tell('holdStill', false));
  });
}
