// Getting a seat in a room that holds a duel.

import type { SeatBody, SeatReply } from '../../../rooms/api-schemas.ts';
import { myPlayer } from '../rooms/identity.ts';
import { createRoom, postToRoom } from '../rooms/server.ts';
import { savedSeat, saveSeat } from './saved-duels.ts';

/** Makes a room, takes its first seat, and gives its id. */
export async function createLinkedDuel(): Promise<string> {
  const { id } = await createRoom({ game: 'duel' });
  await takeSeat(id);
  return id;
}

/** The token is made here and stored first, so that a seat whose answer is lost is not lost too. */
export async function takeSeat(room: string): Promise<void> {
  const token = savedSeat(room)?.token ?? randomToken();
  saveSeat({ room, token });
  const body: SeatBody = { token, name: myPlayer().name };
  const { seat } = await postToRoom<SeatReply>(room, 'seats', body);
  saveSeat({ room, token, seat });
}

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
