import type { RoomStatus, UnsentWork } from '../rooms/room-status.ts';
import type { Emit as EmitOf } from '../rpc/serve.ts';
import type { BoardEvents } from './board/protocol.ts';
import type { JournalEvents } from './journalling.ts';

export interface LeftWorld {
  readonly id: string;
  readonly name?: string;
  /** If not, it is only in memory. */
  readonly saved: boolean;
}

/** What the app's worker tells the page unasked. */
export interface Events extends BoardEvents, JournalEvents {
  room: RoomStatus;
  /** Comes whenever it changes. The page stores it, as only the page has `localStorage`. */
  unsent: UnsentWork;
  /** The id under which the world is saved. */
  saved: string;
  /** The world that has just made way for another, where the user may want it back. */
  left: LeftWorld;
  /** A whole sentence or two, for the user. */
  problem: string;
}

export type Emit = EmitOf<Events>;
