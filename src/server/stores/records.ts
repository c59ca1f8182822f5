// What a store holds of a room: that which every client follows, and the owner's arrangements, which
// only servers do.

import type { LogEntry } from '../../rooms/log-entries.ts';
import type { ListedPlayer } from '../../rooms/player.ts';
import type { RoomSnapshot } from '../../rooms/room.ts';
import type { Checkpoint } from '../../rooms/standing.ts';

export const SUPERVISION_VERSION = 1;

export interface Author {
  /** Whose ration pays: a digest of the browser's key or, without one, of the address. */
  readonly id: string;
  readonly keyed?: true;
  /** By this a caller is known who has no key, as a script or an older app. */
  readonly colour?: string;
  readonly owner?: true;
}

export type OwnerEntry =
  | { readonly type: 'watchOnly'; readonly watchOnly: boolean }
  /** Everyone begins afresh. Without `cells`, there is no ration. */
  | { readonly type: 'ration'; readonly cells?: number }
  | { readonly type: 'sendAway' | 'readmit'; readonly player: ListedPlayer }
  | { readonly type: 'checkpoint'; readonly id: string; readonly name: string }
  | { readonly type: 'restore' | 'deleteCheckpoint'; readonly id: string };

/** One without an author is the server's own, or from before authors were kept. */
export type StoredEntry = (LogEntry | OwnerEntry) & { readonly by?: Author };

export interface StoredCheckpoint extends Checkpoint {
  readonly width: number;
  readonly height: number;
  /** As `pack` spells them. */
  readonly cells: string;
}

export interface Refusal {
  readonly status: 403 | 409;
  readonly reason: string;
}

export interface Supervision {
  readonly version: number;
  readonly watchOnly: boolean;
  readonly ration?: number;
  /** How many cells of the ration each author has used. */
  readonly spent: Readonly<Record<string, number>>;
  readonly sentAway: readonly ListedPlayer[];
  /** The oldest first. */
  readonly checkpoints: readonly StoredCheckpoint[];
  readonly restores: number;
  /** The latest entries that counted for nothing, by which a server learns what became of its own. */
  readonly refused: readonly (Refusal & { readonly seq: number })[];
}

export interface StoredSnapshot extends RoomSnapshot {
  readonly supervision?: Supervision;
}
