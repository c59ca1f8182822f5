// Getting and leaving a seat in a room that holds a duel.

import type { SeatBody, SeatReply } from '../../../rooms/api-schemas.ts';
import type { StoredSeat } from '../../../storage/duel-format.ts';
import { myPlayer } from '../rooms/identity.ts';
import { createRoom, deleteRoom, NoSuchRoomError, postToRoom } from '../rooms/server.ts';
import { forgetSeat, savedSeat, saveSeat } from './saved-duels.ts';

/** Makes a room, takes its first seat, and gives its id. */
export async function createLinkedDuel(): Promise<string> {
  const { id, token: ownerToken } = await createRoom({ game: 'duel' });
  saveSeat({ room: id, token: randomToken(), ownerToken });
  await takeSeat(id);
  return id;
}

/** The token is made here and stored first, so that a seat whose answer is lost is not lost too. */
export async function takeSeat(room: string): Promise<void> {
  const saved = savedSeat(room) ?? { room, token: randomToken() };
  saveSeat(saved);
  const body: SeatBody = { token: saved.token, name: myPlayer().name };
  const { seat } = await postToRoom<SeatReply>(room, 'seats', body);
  saveSeat({ ...saved, seat });
}

/**
 * Whoever made the room deletes it too, as an address may have only so many. The other player gives
 * up, so that nobody waits for their move; if the game is over or out of reach, they just go.
 */
export async function leaveDuel({ room, token, ownerToken }: StoredSeat): Promise<void> {
  if (!ownerToken) await postToRoom(room, 'resign', {}, token).catch(() => undefined);
  try {
    if (ownerToken) await deleteRoom(room, ownerToken);
  } catch (error) {
    if (!(error instanceof NoSuchRoomError)) throw error;
  }
  forgetSeat(room);
}

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
