import { runBoard } from '../../client/run-board.ts';
import type { App } from '../shared/app.ts';
import type { AppBoard } from '../shared/contexts.ts';
import { formatFailure } from '../../client/failure.ts';
import { keepWorkerInformed } from './worker-preferences.ts';

const RELOAD = { label: 'Reload', run: () => location.reload() };

/** Runs the board on the user's saved world, and saves whenever the page may go away. */
export async function launch(app: App): Promise<void> {
  const { board, notices } = app;
  keepWorkerInformed(app);

  const started = runBoard(board, {
    openWorld: async () => ({ view: await app.features.fill('openFirstWorld') }),
    onRestart: (cause) =>
      notices.warn(`The simulation crashed (${cause}). Petri went back to its last save.`),
    onFailure: (cause) =>
      notices.warn(`Petri cannot run: ${cause}. Your saved worlds are untouched.`, RELOAD),
  });
  // After the board's own listener, so that a hidden world has come to rest when it is saved.
  saveOnLeaving(app.board);
  stopInPageCache(app.board);
  await started;
}

/** Waits for the first frame that can be seen, unless none is coming, and then loads the rest. */
export async function finishStarting(app: App): Promise<void> {
  const { board, notices } = app;
  if (board.ready.value) {
    const frame = app.features.fill('firstScreen') ?? board.nextFrame();
    // A tab that was opened in the background paints nothing until it is looked at.
    if (!document.hidden) await frame;
  }
  const loading = Promise.all([board.loadInput(), import('./sheet-frame.ts')]);
  app.features.start();
  await loading.catch((error: unknown) =>
    notices.warn(formatFailure('Could not load the touch controls', error), RELOAD),
  );
  app.started.value = true;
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

/**
 * A browser may keep a page for Back with its worker frozen in the middle of a save, and the next
 * page then waits for storage for ever. So such a page ends as a closed one does, with its journal.
 */
function stopInPageCache(board: AppBoard): void {
  addEventListener('pagehide', ({ persisted }) => persisted && board.bridge.stop());
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
