import type { PageContext } from '../shared/contexts.ts';

/** Passes on the preferences that the worker acts on: to each new worker, and to each new world. */
export function keepWorkerInformed(app: PageContext): void {
  const { notices, settings } = app;
  const { bridge, ready, status } = app.board;

  let glowing = { age: false, trails: false };
  const sendGlow = (): void => {
    const { age, trails } = settings.preferences.value;
    if (!ready.value) glowing = { age: false, trails: false };
    if (!ready.value || (age === glowing.age && trails === glowing.trails)) return;
    glowing = { age, trails };
    void notices.attempt('Could not colour the cells', () => bridge.call('glow', glowing));
  };

  let choosing = false;
  const sendEngine = async (): Promise<void> => {
    const choice = settings.preferences.value.engine;
    const present = status.value?.engine.choice;
    if (choosing || !present || present === choice) return;
    choosing = true;
    const chosen = await notices.attempt('The engine was not changed', () =>
      bridge.call('apply', { type: 'engine', choice }),
    );
    choosing = false;
    if (!chosen) settings.change({ engine: present });
    await sendEngine();
  };

  for (const source of [ready, settings.preferences]) source.subscribe(sendGlow);
  for (const source of [status, settings.preferences]) source.subscribe(sendEngine);
}
