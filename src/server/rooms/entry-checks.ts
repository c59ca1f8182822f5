import type { ColourBoard, Span } from '../../engines/colour/colour-board.ts';
import { isDuelEntry, type DuelEntry } from '../../rooms/log-entries.ts';
import { refusalOf as duelRefusalOf, type RoomDuel } from '../../rooms/room-duel.ts';
import type { Room } from '../../rooms/room.ts';
import { HttpError } from '../http-error.ts';
import type { StoredEntry } from '../stores/records.ts';
import { isEdit, spansIn } from './edit-effect.ts';
import type { Replica } from './replica.ts';
import { refusalOf } from './supervision.ts';

const DUEL_STATUSES = { unseated: 403, untimely: 409, illegal: 422 };

/** Throws unless the entry may be appended to the room's log. */
export function checkEntry(entry: StoredEntry, { room, supervision }: Replica): void {
  const { board, duel } = room;
  if (isDuelEntry(entry)) return checkDuelEntry(entry, room);
  if (duel) throw new HttpError(403, 'this room is a duel: only moves change the board');
  if (isEdit(entry)) checkOnBoard(board, spansIn(entry));
  const refusal = refusalOf(supervision, room, entry);
  if (refusal) throw new HttpError(refusal.status, refusal.reason);
}

export function checkDuelEntry(entry: DuelEntry, room: Room): void {
  const refusal = duelRefusalOf(duelIn(room), entry);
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
