import type { View } from '../camera/view.ts';
import type { Pattern } from '../core/pattern.ts';
import type { RoomStatus, UnsentWork } from '../rooms/room-status.ts';
import type { WorldStatus } from '../world/world.ts';
import type { JournalEvents } from './journalling.ts';
import type { Requests } from './requests/requests.ts';

export interface Frame {
  readonly bitmap: ImageBitmap;
  /** Takes cells to the bitmap's pixels. */
  readonly paintedFor: View;
  /** Its pixels are whole cells, to be enlarged without blur. */
  readonly blocky: boolean;
  /** Where the camera is to be, while it follows something. */
  readonly steeredTo?: View;
}

/** What a warning can be about: the world on the board, a save that fails, or a forced pause. */
export type Cause = 'world' | 'saving' | 'stopped';

export interface LeftWorld {
  readonly id: string;
  readonly name?: string;
  /** If not, it is only in memory. */
  readonly saved: boolean;
}

/** What the worker tells the page unasked. */
export interface Events extends JournalEvents {
  /** Another world has taken the board: a saved one, a new one or a room. Its status follows. */
  switched: undefined;
  status: WorldStatus;
  frame: Frame;
  room: RoomStatus;
  /** Comes whenever it changes. The page stores it, as only the page has `localStorage`. */
  unsent: UnsentWork;
  /** The world as it was last edited, once it has run on from there; absent until then. */
  origin: Pattern | undefined;
  /** The id under which the world is saved. */
  saved: string;
  /** The world that has just made way for another, where the user may want it back. */
  left: LeftWorld;
  /** A whole sentence or two, for the user. */
  problem: string;
  /** Trouble that holds only until its cause has `ended`. That of `world` ends on `switched`. */
  warning: { readonly text: string; readonly cause: Cause };
  ended: Cause;
}

export type Emit = <Name extends keyof Events>(
  name: Name,
  value: Events[Name],
  transfer?: Transferable[],
) => void;

export interface ToWorker {
  /** Absent when no answer is wanted. */
  readonly id?: number;
  readonly name: keyof Requests;
  readonly parameters: unknown[];
}

export type ToPage =
  | { readonly event: keyof Events; readonly value: unknown }
  | { readonly id: number; readonly value: unknown }
  | { readonly id: number; readonly error: string };
