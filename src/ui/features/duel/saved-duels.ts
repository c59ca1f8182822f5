// The duels that this browser is in: one against each opponent on the device, and any by link.

import type { Level } from '../../../duel/computer.ts';
import { newGame } from '../../../duel/game.ts';
import {
  decodeDuel,
  decodeSeat,
  encodeDuelRecord,
  type StoredDuel,
  type StoredSeat,
} from '../../../storage/duel-format.ts';
import {
  askBeforeLosing,
  isOnlyInMemory,
  read,
  readAll,
  remove,
  write,
} from '../../shared/retried-storage.ts';

/** A level of the computer, or someone at the same screen. */
export type Opponent = Level | 'friend';

const PREFIX = 'petri.duel.';
const GAMES = `${PREFIX}game.`;
const SEATS = `${PREFIX}seat.`;
const TAUGHT = `${PREFIX}taught`;

askBeforeLosing(GAMES);
askBeforeLosing(SEATS);

/** The first of a run, or the one that follows `last`, with the sides swapped. */
export function nextDuel(last?: StoredDuel): StoredDuel {
  return { game: newGame(Math.random), round: last ? last.round + 1 : 0 };
}

export function savedDuel(opponent: Opponent): StoredDuel | undefined {
  return decodeDuel(read(GAMES + opponent));
}

export function saveDuel(opponent: Opponent, duel: StoredDuel): void {
  write(GAMES + opponent, encodeDuelRecord(duel));
}

export function savedSeat(room: string): StoredSeat | undefined {
  return decodeSeat(read(SEATS + room));
}

/** The last visited first. */
export function savedSeats(): StoredSeat[] {
  return readAll(SEATS, decodeSeat)
    .filter(({ seat }) => seat !== undefined)
    .sort((one, other) => other.visitedAt - one.visitedAt);
}

export function saveSeat(seat: Omit<StoredSeat, 'visitedAt'>): void {
  write(SEATS + seat.room, encodeDuelRecord({ ...seat, visitedAt: Date.now() }));
}

export function forgetSeat(room: string): void {
  remove(SEATS + room);
}

/** Whether a game has begun on this device, or a seat is held in one by link. */
export function hasDuels(): boolean {
  const hasBegun = ({ game }: StoredDuel): boolean => game.moves.length > 0;
  return readAll(GAMES, decodeDuel).some(hasBegun) || savedSeats().length > 0;
}

/** Whether the browser has refused to store a game or a seat. */
export function isAnyUnsaved(): boolean {
  return isOnlyInMemory(PREFIX);
}

export function wasTaught(): boolean {
  return read(TAUGHT) !== undefined;
}

export function noteTaught(): void {
  write(TAUGHT, '1');
}
