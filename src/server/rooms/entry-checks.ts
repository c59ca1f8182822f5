import type { ColourBoard, Span } from '../../engines/colour/colour-board.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import type { Room } from '../../rooms/room.ts';
import { HttpError } from '../http-error.ts';
import { isEdit, spansIn } from './edit-effect.ts';

/** Throws unless the entry may be appended to the room's log. */
export function checkEntry(entry: LogEntry, { board, locked }: Room, byOwner: boolean): void {
  if (isEdit(entry)) return checkOnBoard(board, spansIn(entry));
  if (byOwner) return;
  if (entry.type === 'lock' || entry.type === 'unlock') {
    throw new HttpError(403, `only the room's owner may ${entry.type} it`);
  }
  if (locked) throw new HttpError(403, "the room's owner has locked its controls");
}

export function checkOnBoard(board: ColourBoard, spans: readonly Span[]): void {
  const stray = spans.find((span) => !board.holds(span));
  if (!stray) return;
  const [x, y, length] = stray;
  const cell = `${x < 0 ? x : x + length - 1},${y}`;
  throw new HttpError(422, `${cell} is off the board, which is ${board.width}×${board.height}`);
}
