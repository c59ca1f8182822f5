import { isGone, type RoomStatus } from '../../../rooms/room-status.ts';
import type { WorldStatus } from '../../../world/world.ts';

/** One line of guidance for a room, when there is any to give. */
export function hintIn(room: RoomStatus, world: WorldStatus): string | undefined {
  const { connection, draft } = room;
  if (isGone(room)) return 'This room was deleted, or has expired';
  if (connection.state === 'closed') return `Disconnected: ${connection.reason}`;
  if (connection.state === 'lost') return 'Reconnecting; your edits are kept';
  if (draft === 0) return 'Compose a shape. Only you see it until you release it.';
  if (draft || world.population > 0n) return undefined;
  return world.running ? 'A lone cell dies. Drop a pattern, or Draft a shape.' : 'Tap some cells';
}
