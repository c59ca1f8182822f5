import type { RoomAddress } from './address.ts';
import type { Paint } from './log-entries.ts';
import type { Player, Roster } from './player.ts';
import type { Backlog, Connection } from './room-client.ts';
import type { Score } from './scores.ts';
import type { Standing } from './standing.ts';

/** What the interface shows of a room, beside the status of its world. */
export interface RoomStatus {
  readonly address: RoomAddress;
  readonly connection: Connection;
  readonly roster: Roster;
  readonly me: Player;
  readonly owner: boolean;
  readonly locked: boolean;
  readonly standing: Standing;
  /** Whether the room is watch-only for me. */
  readonly onlyWatches: boolean;
  /** In a room of majority colours. */
  readonly scores?: readonly Score[];
  /** The colour whose cells stand out. */
  readonly spotlight?: string;
  /** Whether any of my actions has yet to be confirmed. */
  readonly sending: boolean;
  /** How many cells my draft marks; absent unless I am drafting. */
  readonly draft?: number;
}

/** All that a player would lose if the page went away. */
export interface UnsentWork extends Backlog {
  readonly room: string;
  readonly draft?: Paint;
}

/** Whether the room was deleted, or has expired. */
export function isGone(room: RoomStatus | undefined): boolean {
  return room?.connection.state === 'closed' && room.connection.gone;
}
