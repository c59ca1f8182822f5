import { parseRoomAddress, tokenIn } from '../../../rooms/address.ts';
import type { WorldStatus } from '../../../world/world.ts';
import { showAddress } from '../../shared/address-bar.ts';
import type { AppBoard, ModeContext } from '../../shared/contexts.ts';
import { listen } from '../../shared/lifetime.ts';
import { enterRoom } from './enter-room.ts';
import { titleOf } from './known-rooms.ts';
import { SITE, UnreachableError, untilRetry } from './server.ts';
import { currentRoom } from './state.ts';

/** Enters the room of a link. While the server is out of reach it waits, until the user moves on. */
export async function joinByLink(app: ModeContext, link: string): Promise<void> {
  const [{ id }, token] = [parseRoomAddress(link), tokenIn(link)];
  const wait = new AbortController();
  const { signal } = wait;
  const giveUp = (): void => {
    wait.abort();
    if (!currentRoom.value) showAddress(SITE);
  };
  /** Says whether that was the last try. */
  const tryToEnter = (): Promise<boolean> =>
    enterRoom(app, id, { token, signal }).then(
      () => true,
      (error: unknown) => (error instanceof UnreachableError ? false : Promise.reject(error)),
    );

  const first = tryToEnter();
  await app.notices.during('Joining the room…', first);
  if (await first) return;

  const text = `Waiting for a connection, to join ${titleOf(id)}.`;
  app.notices.ask(text, { label: 'Stay here', run: giveUp });
  signal.addEventListener('abort', () => {
    const notice = app.notices.shown.value.find((shown) => shown.text === text);
    if (notice) app.notices.dismiss(notice);
  });
  whenUserMovesOn(app.board, signal, giveUp);
  try {
    for (let failures = 0; !signal.aborted; failures++) {
      await untilRetry(failures);
      // An open sheet is about the world behind it, which must not change meanwhile.
      if (!signal.aborted && !app.sheet.name.value && (await tryToEnter())) return;
    }
  } finally {
    wait.abort();
  }
}

/** By turning to another world, or by editing or running their own. */
function whenUserMovesOn(board: AppBoard, signal: AbortSignal, then: () => void): void {
  const before = formatState(board.status.value!);
  signal.addEventListener('abort', board.bridge.on('switched', then));
  listen(board.status, signal, (status) => formatState(status!) !== before && then());
}

/** What of a world changes only when the user changes it. */
function formatState({ running, generation, population, canUndo, name }: WorldStatus): string {
  return [canUndo, name, running || `${generation} ${population}`].join();
}
