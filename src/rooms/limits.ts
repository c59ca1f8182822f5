// The limits that a client can check for itself. The server's own are in server/limits.ts.

export const ROOM_SIDES = { least: 3, most: 512, usual: 128 };
/** In generations a second. */
export const ROOM_SPEEDS = { least: 1, most: 15, usual: 1 };

/** The speed nearest to this that a room can run at. */
export function nearestRoomSpeed(speed: number): number {
  return Math.min(Math.max(Math.round(speed), ROOM_SPEEDS.least), ROOM_SPEEDS.most);
}

export const LONGEST_NAME = 40;
/** The most rows of adjacent cells that one edit may set, and the most that it may kill. */
export const MOST_SPANS = 2048;

/** A server knows a repeated action for an hour. After this long, sending it again is not safe. */
export const RESEND_WITHIN_MS = 50 * 60 * 1000;
