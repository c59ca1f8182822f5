import type { Unsubscribe } from '../../core/emitter.ts';
import { PetriError } from '../../core/errors.ts';
import type { Roster } from '../../rooms/player.ts';
import type { StoredEntry, StoredSnapshot } from './records.ts';

/** Why a store may fail, in words that any client may read. */
export const STORE_FAULTS = {
  unreachable: 'the store cannot be reached',
  readOnly: 'the store is read-only',
  replica: 'the store is a read-only replica, as after a failover',
  tooFewReplicas: 'the store has too few replicas to take a write',
  outOfMemory: 'the store is out of memory',
  diskFull: 'the disk of the store is full',
  diskFailure: 'the store cannot write to its disk',
};

export type StoreFault = keyof typeof STORE_FAULTS;

/** The store could not be used. A write that ends so may or may not have happened. */
export class StoreError extends PetriError {
  override name = 'StoreError';
  readonly fault: StoreFault;

  /** @param message is for the log: it may hold an address or a path. */
  constructor(message: string, options: ErrorOptions & { fault?: StoreFault } = {}) {
    super(message);
    this.cause = options.cause;
    this.fault = options.fault ?? 'unreachable';
  }
}

/** How far a reader has got. */
export interface LogPosition {
  /** Changes whenever the store may have gone back in time, and so used a number twice. */
  readonly epoch: string;
  readonly seq: number;
}

export interface LogTail {
  readonly epoch: string;
  /** The digest of the owner's token, or empty. */
  readonly owner: string;
  /** Present when the log does not lead on from the position. The entries then follow this. */
  readonly snapshot?: StoredSnapshot;
  readonly entries: readonly StoredEntry[];
}

/** An append is dropped unless its counter is above the last one that came with its key. */
export interface IdempotencyKey {
  readonly key: string;
  readonly counter: number;
}

/** Who asks for a new room, and how many rooms they may have. */
export interface Maker {
  readonly key: string;
  readonly mostRooms: number;
}

export interface RoomCount {
  readonly rooms: number;
  /** When the idlest of them was last in use, by `Date.now()`; 0 if there are none. */
  readonly idleSince: number;
}

/** A count that starts again from 0 once it is `periodMs` old. */
export interface Quota {
  readonly most: number;
  readonly periodMs: number;
}

/** How long the keys of `append` and `remember` last. */
export const KEY_LIFETIME_MS = 60 * 60 * 1000;
/** How long a server's roster is kept after it was last sent. */
export const ROSTER_MS = 5000;

/**
 * Gives each room's entries their order, for any number of servers. It knows nothing of Life.
 * Each method is atomic, and a write resolves only once it is durable.
 */
export interface Store {
  /** Leaves a room that exists as it is. Says false if the store or the maker has too many. */
  create(
    id: string,
    snapshot: StoredSnapshot,
    owner: string,
    mostRooms: number,
    maker?: Maker,
  ): Promise<boolean>;
  /** Deletes a room, if there is one, and wakes its watchers. */
  delete(id: string): Promise<void>;
  /** Counts the rooms but for `spared`: all of them, or one maker's. */
  countRooms(spared: string, makerKey?: string): Promise<RoomCount>;
  /** The maker's room that has been out of use for longest, if that is `idleMs` or more. */
  idlestRoom(makerKey: string, idleMs: number): Promise<string | undefined>;
  /** Gives nothing if there is no such room, as does `append`. */
  read(id: string, since?: LogPosition): Promise<LogTail | undefined>;
  /** Gives the entry's number; for a repeat, that of the last entry with the same key. */
  append(id: string, entry: StoredEntry, once?: IdempotencyKey): Promise<number | undefined>;
  /** Gives what `append` would for a repeat, and nothing if this is not one. */
  appended(id: string, once: IdempotencyKey): Promise<number | undefined>;
  /** Adds to the cells that a room's guests have removed, or says false if that passes the quota. */
  countRemovals(id: string, cells: number, quota: Quota): Promise<boolean>;
  /** Appends a tick if one is due by the store's clock, and gives the wait until the next. */
  tick(id: string, periodMs: number): Promise<number>;
  /** Keeps a newer snapshot, and trims the log to the one before it. */
  compact(id: string, snapshot: StoredSnapshot, epoch: string): Promise<void>;
  /** Hints that the log has grown. A hint may be lost. */
  watch(id: string, wake: () => void): Unsubscribe;

  /** Says who is on this server, and gives the roster of every server, in a steady order. */
  exchangeRosters(id: string, server: string, roster: Roster): Promise<Roster[]>;
  /** Gives the first value that was offered with this key. */
  remember(key: string, value: string): Promise<string>;
  /** Gives what `remember` has for this key, and writes nothing. */
  recall(key: string): Promise<string | undefined>;
  /** Marks a room as in use. Like `delete` and `sweep`, it works in a Redis that is full. */
  touch(id: string): Promise<void>;
  /** Deletes the rooms, but for `spared`, that have not been in use for `idleMs`. */
  sweep(idleMs: number, spared: string): Promise<void>;

  /** Makes a write of no consequence, which fails if real ones would. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
