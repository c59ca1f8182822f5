import type { Directory } from '../rooms/directory.ts';
import type { RoomServices } from '../rooms/live-room.ts';
import type { Callers } from './callers.ts';

/** What routes and sockets work with. */
export interface Services extends RoomServices {
  readonly directory: Directory;
  readonly callers: Callers;
}
