import type { RoomStatus, UnsentWork } from '../rooms/room-status.ts';
import type { Emit as EmitOf } from '../rpc/serve.ts';
import type { Checkpoint } from '../storage/journal-schema.ts';
import type { SavedAmendment } from '../storage/world-schema.ts';
import type { BoardEvents } from './board/protocol.ts';

export interface LeftWorld {
  readonly id: string;
  readonly name?: string;
  /** If not, it is only in memory. */
  readonly saved: boolean;
}

/** What a command did to the user's own timeline, if anything. */
export type TimelineChange = SavedAmendment | 'too large' | undefined;

/** What the page needs to keep its journal. */
interface JournalEvents {
  /** Page and worker both count the commands from 1, those that fail included. */
  carriedOut: { readonly number: number; readonly outcome: TimelineChange };
  /** A world has edits from the journal under `key`, and they could not be saved. */
  restored: {
    readonly key: string;
    readonly checkpoint: Checkpoint;
    readonly amendment: SavedAmendment;
  };
  /** A world has been opened or saved. `open`: it is the one that commands go to. */
  checkpoint: Checkpoint & { readonly open: boolean };
}

/** What the app's worker tells the page unasked. */
export interface AppEvents extends BoardEvents, JournalEvents {
  room: RoomStatus;
  /** Comes whenever it changes. The page stores it, as only the page has `localStorage`. */
  unsent: UnsentWork;
  /** The id under which the world is saved. */
  saved: string;
  /** The world that has just made way for another, where the user may want it back. */
  left: LeftWorld;
  /** Whether a world in memory has changes that could not be saved. */
  atRisk: boolean;
  /** A whole sentence or two, for the user. */
  problem: string;
}

export type AppEmit = EmitOf<AppEvents>;
