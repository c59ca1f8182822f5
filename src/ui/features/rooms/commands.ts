import type { Requests } from '../../../worker/requests/requests.ts';
import type { App } from '../../shell/app.ts';

/** Acts on that room or on nothing, however long ago it was asked for. */
export function applyIn(
  app: App,
  room: string,
  command: Parameters<Requests['applyInRoom']>[0],
): Promise<boolean> {
  return app.notices.attempt('Nothing was changed', () =>
    app.board.bridge.call('applyInRoom', command, room),
  );
}

export function askToClear(app: App, room: string): void {
  app.notices.ask('Clear the board for everyone? There is no undo.', {
    label: 'Clear it',
    run: () => void applyIn(app, room, { type: 'clear' }),
  });
}
