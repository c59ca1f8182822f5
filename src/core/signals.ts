import type { ReadonlySignal } from '@preact/signals-core';
import type { Unsubscribe } from './emitter.ts';

/** Like a signal's own `subscribe`, but without the call for the value that it has now. */
export function onChange<T>(state: ReadonlySignal<T>, listener: (value: T) => void): Unsubscribe {
  let subscribed = false;
  const unsubscribe = state.subscribe((value) => subscribed && listener(value));
  subscribed = true;
  return unsubscribe;
}
