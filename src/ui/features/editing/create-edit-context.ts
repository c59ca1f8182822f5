import { boxIn } from '../../../camera/view.ts';
import type { PageContext } from '../../shared/contexts.ts';
import type { EditContext } from './tools/edit-context.ts';

/**
 * The app, as a stamp or a selection sees it.
 *
 * @param working is called whenever the user sets some work going.
 */
export function createEditContext(app: PageContext, working: () => void): EditContext {
  let queue: Promise<unknown> = Promise.resolve();
  return {
    view: () => app.board.camera.view.value,
    inSight: () => boxIn(app.board.camera.view.value, app.board.visibleArea()),
    topology: () => app.board.status.value!.topology,
    cellsIn: (box) => app.board.bridge.call('cellsIn', box),
    apply: (command) => app.board.bridge.call('apply', command),
    perform(work) {
      working();
      app.settings.change({ welcomed: true });
      queue = queue.then(() => app.notices.attempt('Nothing was changed', work));
    },
  };
}
