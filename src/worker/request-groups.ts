// Parts of `Requests`. Each has its handlers in a file named after it.

import type { FollowOrder } from '../camera/follow/guide.ts';
import type { Size, View } from '../camera/view.ts';
import type { Box } from '../core/box.ts';
import type { GlowOptions } from '../render/afterglow.ts';
import type { Theme } from '../render/palette.ts';
import type { PictureOptions } from '../render/picture/options.ts';
import type { RoomAddress } from '../rooms/address.ts';
import type { RoomCommand } from '../rooms/remote-world.ts';
import type { Identity } from '../rooms/visit.ts';
import type { Exported, Imported } from '../storage/backup.ts';
import type { WorldSummary } from '../storage/collection.ts';
import type { Sight } from '../storage/share-link.ts';
import type { PortableWorld } from '../storage/worlds-file.ts';

/** What My worlds asks of the worker. */
export interface WorldsRequests {
  listWorlds(): { worlds: WorldSummary[]; openId?: string };
  thumbnail(id: string, theme: Theme): Blob;
  openWorld(id: string): { view?: View };
  renameWorld(id: string, name: string): void;
  duplicateWorld(id: string): void;
  /** If it was the open world, `instead` is there, and another has been opened. */
  deleteWorld(id: string): { deleted: PortableWorld; instead?: { view?: View } };
  restoreWorld(deleted: PortableWorld): void;
  exportWorlds(): Exported;
  importWorlds(file: Blob): Imported;
}

/** What Share asks of the worker. */
export interface ShareRequests {
  /** The fragment of a link to the world; nothing if the world is too large for one. */
  writeLink(sight: Sight): string | undefined;
  openLink(fragment: string, screen: Size): { view?: View };
  /** Starts on a picture of the world as it is now, in place of any other. */
  beginPicture(options: PictureOptions): void;
  /** Works on it for a moment, and gives the file or else the share that is done. */
  continuePicture(): Blob | number;
  dropPicture(): void;
}

/** What changes how the world is shown, and not the world. */
export interface ViewRequests {
  /** Says whether there is anything to follow. A spaceship is looked for in `seen`. */
  follow(order: FollowOrder, seen: Box): boolean;
  stopFollowing(): void;
  glow(options: GlowOptions): void;
}

/** What Play together asks of the worker. */
export interface RoomRequests {
  /** Shows a room in place of the user's own world, which waits as it is. */
  joinRoom(address: RoomAddress, identity: Identity): void;
  leaveRoom(): void;
  applyInRoom(command: RoomCommand): void;
  reintroduce(identity: Identity): void;
}
