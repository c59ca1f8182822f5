// What the app can ask of its worker, beyond what any board can. Each group has its handlers in
// the file of its name.

import type { Surroundings } from '../../analysis/surroundings.ts';
import type { View } from '../../camera/view.ts';
import type { Point } from '../../core/cells/cell.ts';
import type { Cells } from '../../core/cells/cells.ts';
import type { Box } from '../../core/geometry/box.ts';
import type { Size } from '../../core/geometry/size.ts';
import type { Topology } from '../../core/geometry/topology.ts';
import type { Description, Pattern } from '../../core/pattern.ts';
import type { Rulestring } from '../../core/rules/rule-notation.ts';
import type { WritableFormat } from '../../formats/write.ts';
import type { Claims } from '../../library/entry.ts';
import type { PreviewAnimation } from '../../library/preview-animation.ts';
import type { Theme } from '../../render/palette.ts';
import type { PictureOptions } from '../../render/picture/options.ts';
import type { RoomAddress } from '../../rooms/address.ts';
import type { RoomCommand } from '../../rooms/remote-world.ts';
import type { PlayerIdentity } from '../../rooms/room-client.ts';
import type { Haul } from '../../search/haul.ts';
import type { Exported, Imported } from '../../storage/backup.ts';
import type { PlayerProgress } from '../../storage/progress-sections.ts';
import type { WorldSummary } from '../../storage/saved-worlds.ts';
import type { ScreenView } from '../../storage/share-link.ts';
import type { PortableWorld } from '../../storage/world-format.ts';
import type { Reading } from '../../wonders/circuit.ts';
import type { Command } from '../../world/commands.ts';
import type { Losses } from '../../world/losses.ts';
import type { TimelineSummary } from '../../world/timeline/timeline.ts';
import type { BoardRequests } from '../board/protocol.ts';
import type { GivenPattern } from '../board/read-given.ts';
import type { ReadOutcome } from '../read-source.ts';
import type { WrittenFile } from '../write-file.ts';

export interface AppRequests
  extends
    BoardRequests,
    SessionRequests,
    InspectionRequests,
    SavedWorldsRequests,
    ShareRequests,
    WonderRequests,
    RoomRequests {}

/** What opens and saves the user's own world. It takes over the board's requests that change a save. */
export interface SessionRequests extends Pick<BoardRequests, 'open' | 'apply' | 'setViewport'> {
  /**
   * Comes first. Saves what the journals hold, then opens the saved world `id`, or else the latest, or else an empty one that is not saved until it is edited.
   * Gives its saved view, and the keys of the journals that are no longer needed.
   */
  start(id: string | undefined, journals: Record<string, string>): { view?: View; spent: string[] };
  /** In place of `start`: it reads no save and no journal. */
  startEmpty(): void;
  /** Like `open`, from a file or from text, if that is one pattern in a known rule. */
  read(source: Blob | string, fileName?: string): ReadOutcome;
  /** Keeps the rule files in it, and opens nothing. */
  readRules(source: Blob | string, fileName?: string): ReadOutcome;
  /** Like `open`, with a machine that prints the text. */
  openBanner(text: string): void;
  /** Like `open`, but the world is saved only if the user edits it. */
  tryOut(pattern: Pattern): void;
  /** Shows the first screen's world, unless the user has one. Says whether it did. */
  openKaleidoscope(): boolean;
  /** Drops a patch of soup into that world. */
  scatter(at: Point, radius: number): void;
  /** Says whether the world is safely stored. */
  save(): boolean;
}

/** What looks at a world and leaves it as it is, be it the user's own or a room. */
export interface InspectionRequests {
  holdStill(still: boolean): void;
  /** What a `reshape` would drop, if it were applied now. */
  lossesOf(to: Partial<Rulestring>): Losses;
  timelineSummary(): TimelineSummary;
  describe(): Description;
  cellsIn(box: Box): Cells;
  surroundings(centre: Point, radius: number): Surroundings;
  /** Refuses a world that no analysis worker would take. */
  patternToAnalyse(): Pattern;
  /** Runs a pattern apart from the world, for a moving preview. */
  previewAnimation(pattern: Pattern, claims: Claims): PreviewAnimation;
}

/** What My worlds asks of the worker. */
export interface SavedWorldsRequests {
  /** `unkept` names the world on the board, if it is only being looked at. */
  listWorlds(): { worlds: WorldSummary[]; openId?: string; unkept?: string };
  keepOpenWorld(): void;
  thumbnail(id: string, theme: Theme): Blob;
  openWorld(id: string): { view?: View };
  renameWorld(id: string, name: string): void;
  duplicateWorld(id: string): void;
  /** If it was on the board, `instead` is there, and another has been opened. */
  deleteWorld(id: string): { deleted: PortableWorld; instead?: { view?: View } };
  restoreWorld(deleted: PortableWorld): void;
  exportWorlds(unsavedHauls?: readonly Haul[], progress?: PlayerProgress): Exported;
  importWorlds(file: Blob): Imported;
}

/** What Share asks of the worker. */
export interface ShareRequests {
  write(format: WritableFormat): string;
  writeFile(format: WritableFormat): WrittenFile;
  /** A Macrocell that nobody has asked for yet, and that may be dropped before it is done. */
  writeFileToShare(): WrittenFile;
  dropFileToShare(): void;
  /** The fragment of a link to the world; nothing if the world is too large for one. */
  writeLink(view: ScreenView): string | undefined;
  /** The world as RLE for a page's source, if that is short. */
  writeShortRle(): string | undefined;
  /** Opens what a link that was written by hand gives, if that is in a known rule. */
  openGiven(given: GivenPattern): ReadOutcome;
  openLink(fragment: string, screen: Size): { view?: View; speed?: number };
  /** Starts on a picture of the world as it is now, in place of any other. */
  beginPicture(options: PictureOptions): void;
  /** Works on it for a moment, and gives the file or else the share that is done. */
  continuePicture(): Blob | number;
  dropPicture(): void;
}

/** What Wonders asks of the worker. Those without an id are about the wonder on the board. */
export interface WonderRequests {
  wonderPicture(id: string, theme: Theme): Blob;
  /** Shows it, paused, as a world that is not saved until it is edited or kept. */
  openWonder(id: string, generation: number): void;
  /** Says whether it is safely stored. */
  keepWonder(): boolean;
  /** Goes back to the world before it, and gives that one's view. One that was kept stays. */
  closeWonder(): { view?: View } | undefined;
  readCircuit(): Reading | undefined;
  flipInput(index: number): void;
}

export interface WorldOutline {
  readonly rule: string;
  readonly topology: Topology;
  readonly bounds: Box;
}

/** What Play together asks of the worker. */
export interface RoomRequests {
  /** Shows a room in place of the user's own world, which waits as it is. Says false if overtaken. */
  joinRoom(address: RoomAddress, identity: PlayerIdentity): boolean;
  stopJoining(): void;
  leaveRoom(): void;
  /** With the id of a room, it is refused anywhere else. */
  applyInRoom(command: RoomCommand | Command, room?: string): void;
  reintroduce(identity: PlayerIdentity): void;
  /** Opens the room's board, as the player sees it, as a new world of their own. */
  keepRoomAsWorld(): void;
  /** These two are about the user's own world, even while a room is on the board. */
  outlineOwnWorld(): WorldOutline;
  ownCellsIn(box: Box): Cells;
}
