import { onChange } from '../../../core/signals.ts';
import type { AppBoard, BoardContext, PageContext } from '../../shared/contexts.ts';
import { identityIn, keepToken } from './identity.ts';
import { forgetRoom, titleOf } from './known-rooms.ts';
import { deleteRoom } from './server.ts';
import { currentRoom } from './state.ts';

/** Shows a token to the room on the board. A wrong one never takes the place of one that is kept. */
export async function proveOwnership(
  board: AppBoard,
  id: string,
  token: string,
): Promise<'accepted' | 'refused' | 'unanswered'> {
  if (currentRoom.value?.owner) return 'accepted';
  await board.bridge.call('reintroduce', { ...identityIn(id), token });
  return new Promise((resolve) => {
    const check = (): void => {
      const room = currentRoom.value;
      const state = room?.address.id === id ? room.connection.state : 'closed';
      if (state === 'connecting' || state === 'lost') return;
      unsubscribe();
      if (state === 'closed') return resolve('unanswered');
      if (room!.owner) keepToken(id, token);
      resolve(room!.owner ? 'accepted' : 'refused');
    };
    const unsubscribe = onChange(currentRoom, check);
    check();
  });
}

export async function acceptOwnerLink(app: BoardContext, id: string, token: string): Promise<void> {
  const answer = await proveOwnership(app.board, id, token);
  if (answer === 'accepted') app.notices.tell(`You own ${titleOf(id)}.`);
  if (answer === 'refused') {
    app.notices.warn('The link’s token is not this room’s: you are a guest.', undefined, 'world');
  }
}

export function askToDelete(app: PageContext, id: string, token: string): void {
  const run = (): void =>
    void app.notices.attempt('Could not delete the room', async () => {
      await deleteRoom(id, token);
      forgetRoom(id);
    });
  app.sheet.close();
  app.notices.ask(`Delete ${titleOf(id)} for everyone? There is no undo.`, {
    label: 'Delete it',
    run,
  });
}
