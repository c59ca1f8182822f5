// The limits that a client can check for itself. The server's own are in server/limits.ts.

export const ROOM_SIDES = { least: 3, most: 512, usual: 128 };
/** In generations a second. */
export const ROOM_SPEEDS = { least: 1, most: 15, usual: 1 };

/** The speed nearest to this that a room can run at. */
export function nearestRoomSpeed(speed: number): number {
  return Math.min(Math.max(Math.round(speed), ROOM_SPEEDS.least), ROOM_SPEEDS.most);
}

/** Of players in a roster, and of scores: a whole class, and few enough that a crowd's stay small. */
export const MOST_LISTED = 50;
/** Besides those that a room keeps by itself. */
export const MOST_CHECKPOINTS = 8;
/** In cells for each player. */
export const RATIONS = { least: 1, most: 10_000 };

export const LONGEST_NAME = 40;
/** The most rows of adjacent cells that one edit may set, and the most that it may kill. */
export const MOST_SPANS = 2048;

/**
 * How long an unanswered action is sent again. A server knows a repeat for an hour, and a Clear that
 * came minutes late would do harm.
 */
export const RESEND_WITHIN_MS = { edit: 50 * 60 * 1000, control: 60 * 1000 };
