import type { ReadonlySignal } from '@preact/signals-core';
import type { Unsubscribe } from './emitter.ts';

/** Like a signal's own `subscribe`, but without the call for the value that it has now. */
export function onChange<T>(state: ReadonlySignal<T>, listener: (value: T) => void): Unsubscribe {
  let subscribed = false;
  const unsubscribe = state.subscribe((value) => subscribed && listener(value));
  subscribed = true;
  return unsubscribe;
}

/** Runs when the value first holds, which may be now. */
export function once<T>(
  state: ReadonlySignal<T>,
  holds: (value: T) => boolean,
  run: () => void,
): void {
  if (holds(state.value)) return run();
  const stop = onChange(state, (value) => {
    if (!holds(value)) return;
    stop();
    run();
  });
}
