import { linkTo } from '../../../rooms/address.ts';
import type { RoomReply } from '../../../rooms/api-schemas.ts';
import { showAddress } from '../../shared/address-bar.ts';
import type { ModeContext } from '../../shared/contexts.ts';
import { savedSeat } from '../duel/saved-duels.ts';
import { identityIn } from './identity.ts';
import { keepUnsentWork, restoreDrafts } from './keep-unsent-work.ts';
import { rememberRoom } from './known-rooms.ts';
import { prepareToLeave } from './leave-room.ts';
import { acceptOwnerLink } from './ownership.ts';
import { slotsInRoom } from './room-slots.ts';
import { offerToSalvage } from './salvage.ts';
import { sendInBackground, sendStoredEdits } from './send-stored-edits.ts';
import { findRoom, NoSuchRoomError, SITE } from './server.ts';
import { currentRoom, roomSlots } from './state.ts';

interface EntryOptions {
  /** From an owner's link. It is kept only if the server takes it. */
  readonly token?: string;
  readonly signal?: AbortSignal;
}

/**
 * Puts a room on the board. The user's own world waits as it is. Says false if the user has turned
 * to another world or room meanwhile, or if the room holds a duel, which opens in its own sheet.
 */
export async function enterRoom(
  app: ModeContext,
  id: string,
  { token, signal }: EntryOptions = {},
): Promise<boolean> {
  const askedFrom = app.sheet.name.value;
  const present = currentRoom.value;
  const isHere = present?.address.id === id && present.connection.state !== 'closed';
  if (!isHere && !(await join(app, id, signal))) return false;
  // On a slow connection the user may have turned to another sheet meanwhile.
  if (app.sheet.name.value === askedFrom) app.sheet.close();
  // With the room in the address, a reload comes back to it.
  showAddress(linkTo({ site: SITE, id }));
  if (token) void acceptOwnerLink(app, id, token);
  return true;
}

async function join(app: ModeContext, id: string, signal?: AbortSignal): Promise<boolean> {
  const fromRoom = app.board.status.value?.storedOn === 'server';
  const ownWorldView = fromRoom ? undefined : app.board.animator.destination;
  let movedOn = false;
  const unsubscribe = app.board.bridge.on('switched', () => (movedOn = true));
  // A seat has the game as it was last seen, so it opens with no server too.
  const found = savedSeat(id) ? Promise.resolve({ game: 'duel' } as const) : prepare(app, id);
  const { game } = await found.finally(unsubscribe);
  if (movedOn || signal?.aborted) return false;
  if (game) {
    app.sheet.open(game, { room: id });
    return false;
  }

  roomSlots.value ??= slotsInRoom(app);
  const stop = (): void => app.board.bridge.tell('stopJoining');
  signal?.addEventListener('abort', stop);
  const joined = await app.board.bridge
    .call('joinRoom', { site: SITE, id }, identityIn(id))
    .finally(() => signal?.removeEventListener('abort', stop));
  if (!joined) return false;

  if (ownWorldView) prepareToLeave(app.board, ownWorldView);
  const { name = id, rule } = app.board.status.value!;
  rememberRoom({ id, name, rule });
  app.enter(undefined);
  await app.board.showWorld();
  await restoreDrafts(app, id);
  return true;
}

/** Edits from an earlier visit go first, so that the board arrives with them. */
async function prepare(app: ModeContext, id: string): Promise<RoomReply> {
  keepUnsentWork(app);
  const room = await findRoom(id).catch((error: unknown) => {
    if (error instanceof NoSuchRoomError) offerToSalvage(app, id);
    throw error;
  });
  if (!(await sendStoredEdits(app, id))) sendInBackground(app);
  return room;
}
