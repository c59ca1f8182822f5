import { CrashError } from '../../client/worker-bridge.ts';
import { offerWayBack } from '../features/worlds/going-back.ts';
import { Journal, journalsLeft } from '../features/worlds/journal.ts';
import { forget, recall, remember } from '../shared/web-storage.ts';
import type { App } from './app.ts';
import { keepWorkerInformed } from './worker-preferences.ts';

/** Each tab goes back to its own world after a reload. */
const WORLD_KEY = 'petri.world';

/** Starts the worker, starts it again after a crash, and saves whenever the page may go away. */
export async function launch(app: App): Promise<void> {
  const { notices } = app;
  const { bridge } = app.board;
  bridge.on('saved', (id) => remember('sessionStorage', WORLD_KEY, id));
  bridge.on('left', (world) => offerWayBack(app, world));

  // It must hear of a crash before the next worker is started.
  new Journal().listenTo(bridge);

  let lastCrash = -Infinity;
  bridge.on('crash', (cause) => {
    // A worker that dies as soon as it starts would otherwise be restarted for ever.
    const again = !app.board.ready.value || performance.now() - lastCrash < 2000;
    lastCrash = performance.now();
    app.board.ready.value = false;
    if (again) return giveUp(app, cause);
    notices.warn(`The simulation crashed (${cause}). Petri went back to its last save.`);
    void start(app);
  });

  const save = (): void => void bridge.call('save').catch(() => false);
  // `beforeunload` gives the worker the most time; phones only say they are hidden.
  addEventListener('beforeunload', save);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => {
    if (!app.board.ready.value) return;
    bridge.tell('setVisible', !document.hidden);
    if (document.hidden) save();
  });

  keepWorkerInformed(app);
  await start(app);
}

async function start(app: App): Promise<void> {
  if (typeof OffscreenCanvas === 'undefined' || typeof WebAssembly === 'undefined') {
    return giveUp(app, 'this browser lacks OffscreenCanvas or WebAssembly');
  }
  try {
    app.board.bridge.spawn();
    const wanted = recall('sessionStorage', WORLD_KEY);
    const { view, spent } = await app.board.bridge.call('start', wanted, journalsLeft());
    for (const key of spent) forget('localStorage', key);
    await app.board.showWorld(view);
    app.board.ready.value = true;
  } catch (error) {
    if (!(error instanceof CrashError)) giveUp(app, (error as Error).message);
  }
}

function giveUp(app: App, cause: string): void {
  app.notices.warn(`Petri cannot run: ${cause}. Your saved worlds are untouched.`, {
    label: 'Reload',
    run: () => location.reload(),
  });
}
