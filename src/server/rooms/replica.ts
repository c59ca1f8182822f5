import { signal } from '@preact/signals-core';
import { Emitter } from '../../core/emitter.ts';
import type { LogEntry } from '../../rooms/log-entries.ts';
import type { Room } from '../../rooms/room.ts';
import { HttpError } from '../http-error.ts';
import type { StoredEntry, Supervision } from '../stores/records.ts';
import type { LogTail, IdempotencyKey, Store } from '../stores/store.ts';
import { SupervisedRoom } from './supervised-room.ts';

/** A snapshot is stored after this many entries, so a log holds about twice as many at most. */
export const SNAPSHOT_EVERY = 128;

export const noSuchRoom = (id: string): HttpError =>
  new HttpError(
    404,
    `there is no room "${id}": its link is wrong, or it has expired or been deleted`,
  );

/** This server's copy of a room. It applies only what it has read back from the store. */
export class Replica {
  /** Each entry as clients get it, once it is applied. None means that `room` was replaced. */
  readonly changes = new Emitter<{ readonly entry?: LogEntry }>();
  /** Becomes true if the store no longer has the room. */
  readonly gone = signal(false);
  /** Says that `supervision` has changed. */
  readonly rearranged = new Emitter<void>();
  owner = '';
  private state!: SupervisedRoom;
  private epoch = '';
  private underWay: Promise<unknown> = Promise.resolve();
  private next?: Promise<void>;

  /** @param pace is awaited before each step, as a long log of a large board takes a while. */
  static async replay(
    id: string,
    store: Store,
    tail: LogTail,
    pace: (room: Room) => Promise<void>,
  ): Promise<Replica> {
    const replica = new Replica(id, store, { ...tail, entries: [] });
    for (const entry of tail.entries) {
      if (entry.type === 'tick' || entry.type === 'next') await pace(replica.room);
      replica.state.apply(entry);
    }
    return replica;
  }

  private constructor(
    readonly id: string,
    private readonly store: Store,
    first: LogTail,
  ) {
    this.applyTail(first);
  }

  get room(): Room {
    return this.state.room;
  }

  get supervision(): Supervision {
    return this.state.supervision;
  }

  /** Resolves once the entry is durable, and `room` shows it. Rejects if it counted for nothing. */
  async append(entry: StoredEntry, once?: IdempotencyKey): Promise<number> {
    const seq = await this.store.append(this.id, entry, once);
    await this.sync();
    if (seq === undefined) throw noSuchRoom(this.id);
    const refusal = this.supervision.refused.find((each) => each.seq === seq);
    if (refusal) throw new HttpError(refusal.status, refusal.reason);
    return seq;
  }

  /** Catches up with all that was appended before this call. Callers share one read. */
  sync(): Promise<void> {
    return (this.next ??= this.underWay.then(() => {
      this.next = undefined;
      const caughtUp = this.catchUp();
      this.underWay = caughtUp.catch(() => {});
      return caughtUp;
    }));
  }

  private async catchUp(): Promise<void> {
    const { seq } = this.room;
    const tail = await this.store.read(this.id, { epoch: this.epoch, seq });
    if (!tail) {
      this.gone.value = true;
      return;
    }
    this.applyTail(tail);
    if (Math.floor(this.room.seq / SNAPSHOT_EVERY) > Math.floor(seq / SNAPSHOT_EVERY)) {
      await this.store.compact(this.id, this.state.snapshot(), this.epoch);
    }
  }

  private applyTail({ epoch, owner, snapshot, entries }: LogTail): void {
    this.epoch = epoch;
    this.owner = owner;
    const before = this.state?.supervision;
    if (snapshot) this.state = new SupervisedRoom(snapshot);
    for (const stored of entries) {
      const entry = this.state.apply(stored);
      if (!snapshot) this.changes.emit({ entry });
    }
    if (snapshot) this.changes.emit({});
    if (this.supervision !== before) this.rearranged.emit();
  }
}
