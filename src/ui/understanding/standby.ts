import type { Observable } from '../../core/observable.ts';
import type { App } from '../app.ts';

/** Loads the lookout and the forecast when they first have something to do. */
export function standBy(app: App): void {
  const load = (start: () => Promise<void>) => () =>
    void app.notices.attempt('Could not load the analysis', start);
  once(
    app.origin,
    Boolean,
    load(async () => (await import('./lookout.ts')).keepLookout(app)),
  );
  once(
    app.settings.preferences,
    ({ forecast }) => forecast,
    load(async () => (await import('./forecasting.ts')).followPreference(app)),
  );
}

function once<T>(observable: Observable<T>, holds: (value: T) => boolean, run: () => void): void {
  if (holds(observable.value)) return run();
  const stop = observable.subscribe((value) => {
    if (!holds(value)) return;
    stop();
    run();
  });
}
