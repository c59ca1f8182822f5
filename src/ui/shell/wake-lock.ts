import type { BoardClient } from '../../client/board-client.ts';

/** Keeps the screen on while a running world is in sight. */
export function keepScreenAwake({ ready, status }: BoardClient): void {
  // Plain HTTP has no wake locks.
  if (!('wakeLock' in navigator)) return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  const update = (): void => {
    const watched = ready.value && status.value?.running && !document.hidden;
    if (watched) {
      // A device that is saving power refuses, and then sleeps as its owner wishes.
      lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  for (const source of [ready, status]) source.subscribe(update);
  document.addEventListener('visibilitychange', update);
  update();
}
