import type { Surroundings } from '../analysis/surroundings.ts';
import type { View } from '../camera/view.ts';
import type { Box } from '../core/box.ts';
import type { Point, State } from '../core/cell.ts';
import type { Cells } from '../core/cells.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import type { WritableFormat } from '../formats/write.ts';
import type { Claims } from '../library/entry.ts';
import type { Film } from '../library/film.ts';
import type { Viewport } from '../render/viewport.ts';
import type { RoomStatus } from '../rooms/room-status.ts';
import type { Command } from '../world/commands.ts';
import type { Chronicle } from '../world/timeline/timeline.ts';
import type { WorldStatus } from '../world/world.ts';
import type {
  RoomRequests,
  ShareRequests,
  ViewRequests,
  WorldsRequests,
} from './request-groups.ts';

/** What the page can ask of the worker. To add one: a line here, and one in `requests.ts`. */
export interface Requests extends RoomRequests, ShareRequests, ViewRequests, WorldsRequests {
  /** Comes first. Opens the saved world `id`, or else the latest, and gives its saved view. */
  start(id: string | undefined): { view?: View };
  apply(command: Command): void;
  /** Shows another pattern, and leaves the present world's save as it is. */
  open(pattern: Pattern): void;
  /** The same, from a file or from text. */
  read(source: Blob | string, fileName?: string): { warnings: string[] };
  write(format: WritableFormat): string;
  describe(): Description;
  bounds(): Box;
  chronicle(): Chronicle | undefined;
  stateAt(point: Point): State;
  cellsIn(box: Box): Cells;
  surroundings(centre: Point, radius: number): Surroundings;
  /** Refuses a world that no analyst would take. */
  patternToAnalyse(): Pattern;
  /** Runs a pattern apart from the world, for a moving preview. */
  film(pattern: Pattern, claims: Claims): Film;
  /** Says whether the world is safely stored. */
  save(): boolean;
  look(viewport: Viewport): void;
  /** The last frame has reached the layer, so another may be painted. */
  frameShown(): void;
  /** A hidden world rests. */
  setVisible(visible: boolean): void;
}

export interface Frame {
  readonly bitmap: ImageBitmap;
  /** Takes cells to the bitmap's pixels. */
  readonly paintedFor: View;
  /** Its pixels are whole cells, to be enlarged without blur. */
  readonly blocky: boolean;
  /** Where the camera is to be, while it follows something. */
  readonly steeredTo?: View;
}

/** What the worker tells the page unasked. */
export interface Events {
  status: WorldStatus;
  frame: Frame;
  room: RoomStatus;
  /** The world as it was last edited, once it has run on from there; absent until then. */
  origin: Pattern | undefined;
  /** The id under which the world is saved. */
  saved: string;
  /** A whole sentence or two, for the user. */
  trouble: string;
}

export type Emit = <Name extends keyof Events>(
  name: Name,
  value: Events[Name],
  transfer?: Transferable[],
) => void;

export type Answer<Name extends keyof Requests> = ReturnType<Requests[Name]>;

export type Handlers = {
  [Name in keyof Requests]: (
    ...parameters: Parameters<Requests[Name]>
  ) => Answer<Name> | Promise<Answer<Name>>;
};

export type HandlersOf<Group> = Pick<Handlers, keyof Group & keyof Requests>;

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
