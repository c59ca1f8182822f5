import type { AppRequests } from '../../../worker/requests/requests.ts';
import type { BoardContext } from '../../shared/contexts.ts';

/** Given a room, it acts on that one or on nothing, however long ago it was asked for. */
export function applyInRoom(
  app: BoardContext,
  command: Parameters<AppRequests['applyInRoom']>[0],
  room?: string,
): Promise<boolean> {
  return app.notices.attempt('Nothing was changed', () =>
    app.board.bridge.call('applyInRoom', command, room),
  );
}

export function askToClear(app: BoardContext, room: string): void {
  app.notices.ask('Clear the board for everyone? Only an owner can put it back.', {
    label: 'Clear it',
    run: () => void applyInRoom(app, { type: 'clear' }, room),
  });
}
