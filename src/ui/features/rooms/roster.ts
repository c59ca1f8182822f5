import { grouped } from '../../../core/phrases.ts';
import type { ListedPlayer } from '../../../rooms/player.ts';
import type { RoomStatus } from '../../../rooms/room-status.ts';

/** Everyone listed but me. */
export function othersIn({ roster, me }: RoomStatus): ListedPlayer[] {
  const mine = roster.players.findIndex(
    ({ name, colour }) => name === me.name && colour === me.colour,
  );
  return roster.players.filter((_, at) => at !== mine);
}

/** I am here, even before the server's roster says so. */
export function headCount(room: RoomStatus): number {
  return Math.max(room.roster.count, othersIn(room).length + 1);
}

export function formatPresence(room: RoomStatus): string {
  const { state } = room.connection;
  if (state === 'connected') return `${grouped(headCount(room))} here`;
  return { connecting: 'Joining', lost: 'Offline', closed: 'Closed' }[state];
}
