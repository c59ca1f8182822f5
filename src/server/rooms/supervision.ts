// What an owner's arrangements allow, and how they change. All of it is pure.

import { counted, grouped } from '../../core/phrases.ts';
import { MOST_CHECKPOINTS } from '../../rooms/limits.ts';
import { isDuelEntry, type LogEntry } from '../../rooms/log-entries.ts';
import type { ListedPlayer } from '../../rooms/player.ts';
import type { Room } from '../../rooms/room.ts';
import { isKeptByOwner, WATCH_ONLY, type Checkpoint, type Standing } from '../../rooms/standing.ts';
import {
  SUPERVISION_VERSION,
  type Author,
  type OwnerEntry,
  type Refusal,
  type StoredEntry,
  type Supervision,
} from '../stores/records.ts';
import { cellsChangedBy, isEdit, type EditEntry } from './edit-effect.ts';

/** These bound what a snapshot holds. Every server must agree on them, so no option sets them. */
const MOST = { checkpointCells: 150_000, sentAway: 200, rationed: 1000 };

export const SENT_AWAY = "the room's owner has sent you away";

export const UNSUPERVISED: Supervision = {
  version: SUPERVISION_VERSION,
  watchOnly: false,
  spent: {},
  sentAway: [],
  checkpoints: [],
  restores: 0,
  refused: [],
};

const OWNERS_DEEDS: Record<OwnerEntry['type'], string> = {
  watchOnly: 'say who may draw',
  ration: 'ration cells',
  sendAway: 'send a player away',
  readmit: 'let a player back in',
  checkpoint: 'keep a checkpoint',
  restore: 'put the board back',
  deleteCheckpoint: 'delete a checkpoint',
};

const forbidden = (reason: string): Refusal => ({ status: 403, reason });
const conflict = (reason: string): Refusal => ({ status: 409, reason });

export function isOwnerEntry(entry: StoredEntry): entry is OwnerEntry {
  return entry.type in OWNERS_DEEDS;
}

/** Why an entry would count for nothing; nothing, if it would count. */
export function refusalOf(state: Supervision, room: Room, entry: StoredEntry): Refusal | undefined {
  const { by } = entry;
  if (!by) return undefined;
  if (isOwnerEntry(entry)) {
    if (by.owner) return refusalToOwner(state, room, entry);
    return forbidden(`only the room's owner may ${OWNERS_DEEDS[entry.type]}`);
  }
  if (isDuelEntry(entry)) return undefined;
  const refusal = by.owner ? undefined : refusalToGuest(state, room, entry, by);
  return refusal ?? (isEdit(entry) ? refusalByRation(state, room, entry, by) : undefined);
}

export function isSentAway({ sentAway }: Supervision, author: Author): boolean {
  return !author.owner && sentAway.some((player) => isSame(player, author));
}

export function withoutPlayer({ sentAway }: Supervision, player: ListedPlayer): ListedPlayer[] {
  return sentAway.filter(({ id, colour }) =>
    player.id ? id !== player.id : colour !== player.colour,
  );
}

export function cellsLeft({ ration, spent }: Supervision, { id }: Author): number | undefined {
  return ration === undefined ? undefined : ration - (spent[id] ?? 0);
}

export function standingOf(state: Supervision, author: Author): Standing {
  const { watchOnly, restores, ration } = state;
  return {
    watchOnly,
    restores,
    ration: ration === undefined ? undefined : { cells: ration, left: cellsLeft(state, author)! },
    checkpoints: author.owner ? listCheckpoints(state) : [],
    sentAway: author.owner ? state.sentAway : [],
  };
}

export function listCheckpoints({ checkpoints }: Supervision): Checkpoint[] {
  return checkpoints.map(({ id, name, generation, population }) => ({
    id,
    name,
    generation,
    population,
  }));
}

function refusalToGuest(
  state: Supervision,
  { locked }: Room,
  entry: LogEntry,
  guest: Author,
): Refusal | undefined {
  if (isSentAway(state, guest)) return forbidden(SENT_AWAY);
  if (entry.type === 'lock' || entry.type === 'unlock') {
    return forbidden(`only the room's owner may ${entry.type} it`);
  }
  if (state.watchOnly) return forbidden(WATCH_ONLY);
  return locked && !isEdit(entry)
    ? forbidden("the room's owner has locked its controls")
    : undefined;
}

function refusalByRation(
  state: Supervision,
  { board }: Room,
  edit: EditEntry,
  author: Author,
): Refusal | undefined {
  const left = cellsLeft(state, author);
  if (left === undefined) return undefined;
  if (!(author.id in state.spent) && Object.keys(state.spent).length >= MOST.rationed) {
    return forbidden(`the room has given out its ${grouped(MOST.rationed)} rations`);
  }
  const cells = cellsChangedBy(edit, board);
  if (cells <= left) return undefined;
  return forbidden(
    left === 0
      ? 'you have no cells left'
      : `that takes ${counted(cells, 'cell')}, and you have ${grouped(left)} left`,
  );
}

function refusalToOwner(state: Supervision, room: Room, entry: OwnerEntry): Refusal | undefined {
  switch (entry.type) {
    case 'ration':
      return room.majority ? undefined : conflict('only a room of majority colours rations cells');
    case 'sendAway':
      if (withoutPlayer(state, entry.player).length < MOST.sentAway) return undefined;
      return conflict(`${MOST.sentAway} players have been sent away: let one back in first`);
    case 'checkpoint':
      return refusalToKeep(state, room.board.population());
    case 'restore':
    case 'deleteCheckpoint':
      if (state.checkpoints.some(({ id }) => id === entry.id)) return undefined;
      return conflict(`the room has no checkpoint "${entry.id}"`);
    default:
      return undefined;
  }
}

function refusalToKeep({ checkpoints }: Supervision, cells: number): Refusal | undefined {
  const kept = checkpoints.filter(isKeptByOwner);
  if (kept.length >= MOST_CHECKPOINTS) {
    return conflict(`a room keeps ${MOST_CHECKPOINTS} checkpoints: delete one first`);
  }
  const total = kept.reduce((sum, { population }) => sum + population, cells);
  if (total <= MOST.checkpointCells) return undefined;
  const most = grouped(MOST.checkpointCells);
  return conflict(`checkpoints hold ${most} cells in all, and this would make ${grouped(total)}`);
}

/** By the key if both have one, and otherwise by the colour. */
function isSame(player: ListedPlayer, { id, colour, keyed }: Author): boolean {
  return player.id && keyed ? player.id === id : player.colour === colour;
}
