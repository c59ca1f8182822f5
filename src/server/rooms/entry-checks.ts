import type { ColourBoard, Span } from '../../engines/colour/colour-board.ts';
import { isDuelEntry, type DuelEntry, type LogEntry } from '../../rooms/log-entries.ts';
import { refusalOf, type RoomDuel } from '../../rooms/room-duel.ts';
import type { Room } from '../../rooms/room.ts';
import { HttpError } from '../http-error.ts';
import { isEdit, spansIn } from './edit-effect.ts';

const DUEL_STATUSES = { unseated: 403, untimely: 409, illegal: 422 };

/** Throws unless the entry may be appended to the room's log. */
export function checkEntry(entry: LogEntry, room: Room, byOwner: boolean): void {
  const { board, locked, duel } = room;
  if (isDuelEntry(entry)) return checkDuelEntry(entry, room);
  if (duel) throw new HttpError(403, 'this room is a duel: only moves change the board');
  if (isEdit(entry)) return checkOnBoard(board, spansIn(entry));
  if (byOwner) return;
  if (entry.type === 'lock' || entry.type === 'unlock') {
    throw new HttpError(403, `only the room's owner may ${entry.type} it`);
  }
  if (locked) throw new HttpError(403, "the room's owner has locked its controls");
}

export function checkDuelEntry(entry: DuelEntry, room: Room): void {
  const refusal = refusalOf(duelIn(room), entry);
  if (refusal) throw new HttpError(DUEL_STATUSES[refusal.kind], refusal.reason);
}

export function duelIn({ duel }: Room): RoomDuel {
  if (!duel) throw new HttpError(409, 'this room is not a duel: make one with {"game": "duel"}');
  return duel;
}

export function checkOnBoard(board: ColourBoard, spans: readonly Span[]): void {
  const stray = spans.find((span) => !board.holds(span));
  if (!stray) return;
  const [x, y, length] = stray;
  const cell = `${x < 0 ? x : x + length - 1},${y}`;
  throw new HttpError(422, `${cell} is off the board, which is ${board.width}×${board.height}`);
}
