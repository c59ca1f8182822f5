// What work costs: in actions against a `RateLimit`, and in milliseconds for the `Scheduler`.
// Those are estimated rather than timed, so that nobody is charged for a pause of the whole process.

import type { ColourBoard } from '../engines/colour/colour-board.ts';
import type { Room } from '../rooms/room.ts';
import { boundsOfEdit, type EditEntry } from './rooms/edit-effect.ts';
import type { StoredEntry } from './stores/records.ts';

/** Anything counts as one action, and as one more for each of these. */
const PER_ACTION = {
  bytesSent: 1024,
  spansPainted: 64,
  cellsStepped: 65_536,
  cellsRead: 2048,
  cellsGuarded: 4096,
  bytesRefused: 16_384,
};

const CELLS_PER_MS = { scanned: 200_000, stepped: 25_000, packed: 10_000, formatted: 4000 };
const STORE_MS = 0.1;

export function costOfMessage({ length }: Buffer): number {
  return 1 + length / PER_ACTION.bytesSent;
}

export function costOfEntry(entry: StoredEntry, { board }: Room): number {
  if (entry.type === 'next') return 1 + board.inks.length / PER_ACTION.cellsStepped;
  if (entry.type === 'checkpoint' || entry.type === 'restore') {
    return 1 + board.inks.length / PER_ACTION.cellsRead;
  }
  if (entry.type !== 'paint') return 1;
  return 1 + (entry.live.length + entry.dead.length) / PER_ACTION.spansPainted;
}

export function costOfReading({ board }: Room): number {
  return 1 + board.population() / PER_ACTION.cellsRead;
}

export function costOfScoring({ board }: Room): number {
  return board.inks.length / PER_ACTION.cellsStepped;
}

/** Of finding what a guest's edit would remove from a locked room, or an edit takes of a ration. */
export function costOfGuarding(edit: EditEntry, { board }: Room): number {
  const { left, top, right, bottom } = boundsOfEdit(edit, board);
  return ((right - left) * (bottom - top)) / PER_ACTION.cellsGuarded;
}

/** Of a request for a new room that made none. */
export function costOfFailedCreation(bytes: number): number {
  return bytes / PER_ACTION.bytesRefused;
}

export function msToStep(board: ColourBoard, population: number): number {
  return STORE_MS + msToScan(board) + population / CELLS_PER_MS.stepped;
}

/** For a snapshot in lockstep. */
export function msToPack(board: ColourBoard): number {
  return msToScan(board) + board.population() / CELLS_PER_MS.packed;
}

/** For so many cells in plain JSON. */
export function msToFormat(board: ColourBoard, cells: number): number {
  return msToScan(board) + cells / CELLS_PER_MS.formatted;
}

function msToScan({ inks }: ColourBoard): number {
  return inks.length / CELLS_PER_MS.scanned;
}
