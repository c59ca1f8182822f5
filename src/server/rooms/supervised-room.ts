import { isNewerThan } from '../../core/schema.ts';
import { pack, unpack } from '../../engines/colour/packing.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import { Room } from '../../rooms/room.ts';
import { BEFORE_CLEAR, BEFORE_RESTORE } from '../../rooms/standing.ts';
import { HttpError } from '../http-error.ts';
import {
  SUPERVISION_VERSION,
  type Author,
  type OwnerEntry,
  type StoredEntry,
  type StoredSnapshot,
  type Supervision,
} from '../stores/records.ts';
import { withAutomatic, type KeptBoard } from './automatic-checkpoints.ts';
import { cellsChangedBy, isEdit } from './edit-effect.ts';
import { isOwnerEntry, refusalOf, UNSUPERVISED, withoutPlayer } from './supervision.ts';

/** Takes up a number of the log, and changes nothing in any version of the room's reducer. */
const NOTHING: LogEntry = { type: 'paint', dead: [], live: [], colour: '#000000' };

const REFUSALS_KEPT = 64;

/**
 * The servers' reducer, around the one that clients share. Two servers may each find an entry in
 * order at the same moment, so it is here, in the order of the log, that the owner's arrangements
 * are enforced. Clients get only the outcome, so they hold no checkpoints, and older ones can follow.
 */
export class SupervisedRoom {
  room: Room;
  /** Replaced whenever it changes. */
  supervision: Supervision;

  constructor({ supervision = UNSUPERVISED, ...snapshot }: StoredSnapshot) {
    if (isNewerThan(SUPERVISION_VERSION, supervision)) {
      throw new HttpError(503, 'this room needs a newer server');
    }
    this.room = new Room(snapshot);
    this.supervision = supervision;
  }

  snapshot(): StoredSnapshot {
    const { room, supervision } = this;
    return { ...room.snapshot(), ...(supervision !== UNSUPERVISED && { supervision }) };
  }

  /** Gives the entry that has the same effect on a client's room; none, if `room` was replaced. */
  apply(stored: StoredEntry): LogEntry | undefined {
    const { room, supervision } = this;
    const refusal = refusalOf(supervision, room, stored);
    const { by, ...entry } = stored;
    let outcome = NOTHING;
    if (refusal) {
      const refused = [...supervision.refused, { ...refusal, seq: room.seq + 1 }];
      this.change({ refused: refused.slice(-REFUSALS_KEPT) });
    } else if (isOwnerEntry(entry)) {
      this.arrange(entry);
    } else {
      this.account(entry, by);
      outcome = entry;
    }
    this.room.apply(outcome);
    return this.room === room ? outcome : undefined;
  }

  private arrange(entry: OwnerEntry): void {
    const { supervision } = this;
    switch (entry.type) {
      case 'watchOnly':
        return this.change({ watchOnly: entry.watchOnly });
      case 'ration':
        return this.change({ ration: entry.cells, spent: {} });
      case 'sendAway':
        return this.change({
          sentAway: [...withoutPlayer(supervision, entry.player), entry.player],
        });
      case 'readmit':
        return this.change({ sentAway: withoutPlayer(supervision, entry.player) });
      case 'checkpoint':
        return this.keep(entry.id, entry.name);
      case 'deleteCheckpoint':
        return this.forget(entry.id);
      case 'restore':
        return this.restore(entry.id);
    }
  }

  /** Comes before the entry is applied. */
  private account(entry: LogEntry, by?: Author): void {
    const { board } = this.room;
    const { ration, spent, checkpoints } = this.supervision;
    if (entry.type === 'reset') {
      this.change({ checkpoints: withAutomatic(checkpoints, BEFORE_CLEAR, this.keptBoard()) });
      if (ration !== undefined) this.change({ spent: {} });
    } else if (ration !== undefined && by && isEdit(entry)) {
      const cells = (spent[by.id] ?? 0) + cellsChangedBy(entry, board);
      this.change({ spent: { ...spent, [by.id]: cells } });
    }
  }

  private keptBoard(): KeptBoard {
    const { board, generation } = this.room;
    const { width, height } = board;
    return { generation, population: board.population(), width, height, cells: pack(board) };
  }

  private keep(id: string, name: string): void {
    const checkpoint = { id, name, ...this.keptBoard() };
    this.forget(id);
    this.change({ checkpoints: [...this.supervision.checkpoints, checkpoint] });
  }

  private forget(id: string): void {
    this.change({ checkpoints: this.supervision.checkpoints.filter((each) => each.id !== id) });
  }

  /** It stops the clock, so that everyone sees the board as it was. */
  private restore(id: string): void {
    const { checkpoints, restores } = this.supervision;
    const { cells, width, height, generation } = checkpoints.find((each) => each.id === id)!;
    this.change({ checkpoints: withAutomatic(checkpoints, BEFORE_RESTORE, this.keptBoard()) });
    const [settings, { seq }] = [this.room.settings(), this.room];
    this.room = new Room({ ...settings, seq, generation, running: false, cells: '' });
    this.room.board = unpack(cells, width, height).copy(settings.width, settings.height);
    this.change({ restores: restores + 1, spent: {} });
  }

  private change(changes: Partial<Supervision>): void {
    this.supervision = { ...this.supervision, ...changes };
  }
}
