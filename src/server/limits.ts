import type { Rate } from '../core/token-bucket.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Set so that a class of 40 behind one address plays freely; docs/server-api.md lists them. */
export const LIMITS = {
  rooms: 1000,
  roomsPerAddress: 100,
  /** Duels are many and short, so they count apart, and one that is idle gives way to a new one. */
  duelsPerAddress: 100,
  duelGivesWayMs: DAY_MS,
  expiryMs: 30 * DAY_MS,
  /** How many cells of others all the guests of a locked room may remove in a period. */
  guestRemovals: { share: 1 / 4, least: 2, most: 256, periodMs: 5 * 60_000 },

  /** On one server, as are all those below. */
  awakeRooms: 200,
  awakeRoomsPerAddress: 60,
  awakeAfterRequestMs: 60_000,
  /** The milliseconds that go to stepping boards and writing them as JSON. */
  work: { perSecond: 600, burst: 4 } as Rate,

  sockets: 10_000,
  socketsPerAddress: 200,
  messageBytes: 64 * 1024,
  /** Room for the largest board with every other cell alive. */
  newRoomBytes: 2 * 1024 * 1024,
  /** A socket with this much unsent, beyond its snapshot, is sent no more. */
  lagBytes: 1024 * 1024,
  /** How long a feed's reader then has to read it. A player is dropped at once. */
  feedLagMs: 20_000,

  requestsPerAddress: { max: 600, timeWindow: 10_000 },
  newRoomsPerAddress: { max: 60, timeWindow: 60 * 60 * 1000 },
  // Each is below the next, so that one flood cannot use up what others share.
  actionsPerSocket: { perSecond: 25, burst: 150 } as Rate,
  actionsPerAddress: { perSecond: 300, burst: 900 } as Rate,
  actionsPerRoom: { perSecond: 600, burst: 1800 } as Rate,
};

export type Limits = typeof LIMITS;
