import type { View } from '../../camera/view.ts';
import { runBoard } from '../../client/run-board.ts';
import { offerWayBack } from '../features/worlds/going-back.ts';
import { Journal, journalsLeft } from '../features/worlds/journal.ts';
import { forget, recall, remember } from '../shared/web-storage.ts';
import type { App } from './app.ts';
import { keepWorkerInformed } from './worker-preferences.ts';

/** Each tab goes back to its own world after a reload. */
const WORLD_KEY = 'petri.world';

/** Runs the board on the user's saved world, and saves whenever the page may go away. */
export async function launch(app: App): Promise<void> {
  const { board, notices } = app;
  board.bridge.on('saved', (id) => remember('sessionStorage', WORLD_KEY, id));
  board.bridge.on('left', (world) => offerWayBack(app, world));
  // It must hear of a crash before the next worker is started.
  new Journal().listenTo(board.bridge);
  keepWorkerInformed(app);

  const started = runBoard(board, {
    openWorld: () => resumeWorld(app),
    onRestart: (cause) =>
      notices.warn(`The simulation crashed (${cause}). Petri went back to its last save.`),
    onFailure: (cause) =>
      notices.warn(`Petri cannot run: ${cause}. Your saved worlds are untouched.`, {
        label: 'Reload',
        run: () => location.reload(),
      }),
  });
  // After the board's own listener, so that a hidden world has come to rest when it is saved.
  saveOnLeaving(app);
  await started;
}

async function resumeWorld({ board }: App): Promise<{ view?: View }> {
  const wanted = recall('sessionStorage', WORLD_KEY);
  const { view, spent } = await board.bridge.call('start', wanted, journalsLeft());
  for (const key of spent) forget('localStorage', key);
  return { view };
}

function saveOnLeaving({ board }: App): void {
  const save = (): void => void board.bridge.call('save').catch(() => false);
  // `beforeunload` gives the worker the most time; phones only say they are hidden.
  addEventListener('beforeunload', save);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => {
    if (board.ready.value && document.hidden) save();
  });
}
