import { reducedMotion } from '../../client/input/reduced-motion.ts';
import type { PageContext } from '../shared/contexts.ts';

/** Passes on the preferences that the worker acts on: to each new worker, and to each new world. */
export function keepWorkerInformed(app: PageContext): void {
  const { notices, settings } = app;
  const { bridge, ready, status } = app.board;

  let painted = false;
  let sent: string | undefined;
  const sendGlow = (): void => {
    const { age, trails, hues } = settings.look.value;
    const glow = { age, trails, hues, eased: !reducedMotion.matches };
    const before = sent;
    // Plain cells are right without it, only less polished, so the first frame does not wait for it.
    const plain = !age && !trails;
    sent = ready.value && (painted || !plain) ? JSON.stringify(glow) : undefined;
    if (!sent || sent === before) return;
    const send = (): Promise<void> => bridge.call('glow', glow);
    if (plain) send().catch(() => undefined);
    else void notices.attempt('Could not colour the cells', send);
  };
  const stopWaiting = bridge.on('frame', () => {
    stopWaiting();
    painted = true;
    sendGlow();
  });
  reducedMotion.addEventListener('change', sendGlow);

  let choosing = false;
  const sendEngine = async (): Promise<void> => {
    const choice = settings.sceneEngine.value ?? settings.preferences.value.engine;
    const present = status.value?.engine.choice;
    if (choosing || !present || present === choice) return;
    choosing = true;
    const chosen = await notices.attempt('The engine was not changed', () =>
      bridge.call('apply', { type: 'engine', choice }),
    );
    choosing = false;
    if (!chosen && settings.sceneEngine.value) settings.sceneEngine.value = undefined;
    else if (!chosen) settings.change({ engine: present });
    await sendEngine();
  };

  for (const source of [ready, settings.look]) source.subscribe(sendGlow);
  for (const source of [status, settings.preferences]) source.subscribe(sendEngine);
}
