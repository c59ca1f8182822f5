import { computed } from '@preact/signals-core';
import type { BoardClient } from '../../client/board-client.ts';

/** Keeps the screen on while a running world is in sight. */
export function keepScreenAwake({ ready, status }: BoardClient): void {
  // Plain HTTP has no wake locks.
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  const running = computed(() => ready.value && Boolean(status.value?.running));
  const update = (): void => {
    if (running.value && !document.hidden) {
      // A device that is saving power refuses, and then sleeps as its owner wishes.
      lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  running.subscribe(update);
  document.addEventListener('visibilitychange', update);
}
