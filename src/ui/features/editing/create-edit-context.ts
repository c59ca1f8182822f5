import { boxIn } from '../../../camera/view.ts';
import { createPattern } from '../../../core/pattern.ts';
import type { PageContext } from '../../shared/contexts.ts';
import { AnalysisClient } from '../analysis/analysis-client.ts';
import type { EditContext } from './tools/edit-context.ts';

/** Of its own, so that no sheet's question cancels a step. */
const analysisClient = new AnalysisClient();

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
    rule: () => app.board.rule.value!,
    bounds: () => app.board.bridge.call('bounds'),
    retime: (cells, topology, way) =>
      analysisClient.ask(
        'retime',
        createPattern({ rule: app.board.rule.value!, cells, topology }),
        way,
      ),
    cellsIn: (box) => app.board.bridge.call('cellsIn', box),
    apply: (command) => app.board.bridge.call('apply', command),
    perform(work) {
      working();
      app.settings.change({ welcomed: true });
      queue = queue.then(() => app.notices.attempt('Nothing was changed', work));
    },
  };
}
