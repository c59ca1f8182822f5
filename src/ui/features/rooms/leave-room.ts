import type { View } from '../../../camera/view.ts';
import { onChange } from '../../../core/signals.ts';
import { showAddress } from '../../shared/address-bar.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import { SITE } from './server.ts';
import { clearCurrentRoom } from './state.ts';

/** How the user's own world was being looked at. */
let ownWorldView: View | undefined;

/** Call it on coming from the user's own world. Opening any other world also leaves the room. */
export function prepareToLeave(board: AppBoard, view: View): void {
  ownWorldView = view;
  const unsubscribe = onChange(board.status, (status) => {
    if (status?.storedOn === 'server') return;
    unsubscribe();
    clearCurrentRoom();
    showAddress(SITE);
  });
}

export function leaveRoom(app: ModeContext): Promise<boolean> {
  app.sheet.close();
  app.enter(undefined);
  return app.notices.attempt('Could not leave the room', async () => {
    await app.board.bridge.call('leaveRoom');
    // The room may have been joined from a wonder, which is not the user's own world.
    const back = await app.board.bridge.call('closeWonder');
    await app.board.showWorld(back ? back.view : ownWorldView);
  });
}
