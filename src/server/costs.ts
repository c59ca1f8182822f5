// How many actions a piece of work counts as, against an `Allowance`.

import type { Entry } from '../rooms/entries.ts';
import type { Room } from '../rooms/room.ts';

/** Anything counts as one action, and as one more for each of these. */
const PER_ACTION = { bytesSent: 1024, spansPainted: 64, cellsStepped: 65_536, cellsRead: 2048 };

export function costOfMessage({ length }: Buffer): number {
  return 1 + length / PER_ACTION.bytesSent;
}

export function costOfEntry(entry: Entry, { board }: Room): number {
  if (entry.type === 'next') return 1 + board.inks.length / PER_ACTION.cellsStepped;
  if (entry.type !== 'paint') return 1;
  return 1 + (entry.live.length + entry.dead.length) / PER_ACTION.spansPainted;
}

export function costOfReading({ board }: Room): number {
  return 1 + board.population() / PER_ACTION.cellsRead;
}
