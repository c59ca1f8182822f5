import type { Signal } from '@preact/signals-core';
import { onChange } from '../../../core/signals.ts';
import type { App } from '../../shell/app.ts';

/** Loads the settle watcher and the forecast when they first have something to do. */
export function standBy(app: App): void {
  const load = (start: () => Promise<void>) => () =>
    void app.notices.attempt('Could not load the analysis', start);
  once(
    app.origin,
    Boolean,
    load(async () => (await import('./settle-watcher.ts')).watchForSettling(app)),
  );
  once(
    app.settings.preferences,
    ({ forecast }) => forecast,
    load(async () => (await import('./show-forecast.ts')).followPreference(app)),
  );
}

function once<T>(state: Signal<T>, holds: (value: T) => boolean, run: () => void): void {
  if (holds(state.value)) return run();
  const stop = onChange(state, (value) => {
    if (!holds(value)) return;
    stop();
    run();
  });
}
