import type { Rate } from '../core/bucket.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Set so that a class of 40 behind one address plays freely; docs/rooms.md lists them. */
export const LIMITS = {
  rooms: 1000,
  /** On one server, as are all those below. */
  awakeRooms: 200,
  awakeAfterRequestMs: 60_000,
  expiryMs: 30 * DAY_MS,

  sockets: 10_000,
  socketsPerAddress: 200,
  messageBytes: 64 * 1024,
  /** Room for the largest board with every other cell alive. */
  newRoomBytes: 2 * 1024 * 1024,
  /** A socket with this much unsent, beyond its snapshot, is dropped. */
  lagBytes: 1024 * 1024,

  requestsPerAddress: { max: 600, timeWindow: 10_000 },
  newRoomsPerAddress: { max: 60, timeWindow: 60 * 60 * 1000 },
  // Each is below the next, so that one flood cannot use up what others share.
  actionsPerSocket: { perSecond: 25, burst: 150 } as Rate,
  actionsPerAddress: { perSecond: 300, burst: 900 } as Rate,
  actionsPerRoom: { perSecond: 600, burst: 1800 } as Rate,
};

export type Limits = typeof LIMITS;
