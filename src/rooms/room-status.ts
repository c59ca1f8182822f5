import type { RoomAddress } from './address.ts';
import type { Player, Roster } from './player.ts';
import type { Connection } from './visit.ts';

/** What the interface shows of a room, beside the status of its world. */
export interface RoomStatus {
  readonly address: RoomAddress;
  readonly connection: Connection;
  readonly roster: Roster;
  readonly me: Player;
  readonly owner: boolean;
  readonly locked: boolean;
  /** Whether any of my actions has yet to be confirmed. */
  readonly sending: boolean;
  /** How many cells my draft marks; absent unless I am drafting. */
  readonly draft?: number;
}
