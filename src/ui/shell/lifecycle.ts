import { runBoard } from '../../client/run-board.ts';
import type { App } from '../shared/app.ts';
import type { AppBoard } from '../shared/contexts.ts';
import { keepWorkerInformed } from './worker-preferences.ts';

/** Runs the board on the user's saved world, and saves whenever the page may go away. */
export async function launch(app: App): Promise<void> {
  const { board, notices } = app;
  keepWorkerInformed(app);

  const started = runBoard(board, {
    openWorld: async () => ({ view: await app.features.fill('openFirstWorld') }),
    onRestart: (cause) =>
      notices.warn(`The simulation crashed (${cause}). Petri went back to its last save.`),
    onFailure: (cause) =>
      notices.warn(`Petri cannot run: ${cause}. Your saved worlds are untouched.`, {
        label: 'Reload',
        run: () => location.reload(),
      }),
  });
  // After the board's own listener, so that a hidden world has come to rest when it is saved.
  saveOnLeaving(app.board);
  await started;
}

function saveOnLeaving(board: AppBoard): void {
  const save = (): void => void board.bridge.call('save').catch(() => false);
  // `beforeunload` gives the worker the most time; phones only say they are hidden.
  addEventListener('beforeunload', save);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', () => {
    if (board.ready.value && document.hidden) save();
  });
}
