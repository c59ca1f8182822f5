import Database from 'libsql';
import { StoreError, type StoreFault } from './store.ts';

/** Each takes the schema up one version; `user_version` says how many have run. */
const MIGRATIONS = [
  `CREATE TABLE rooms (
     id TEXT PRIMARY KEY, epoch TEXT NOT NULL, owner TEXT NOT NULL,
     seq INTEGER NOT NULL, ticked_at REAL NOT NULL, used_at INTEGER NOT NULL);
   CREATE TABLE snapshots (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     seq INTEGER NOT NULL, snapshot TEXT NOT NULL);
   CREATE TABLE entries (
     room TEXT REFERENCES rooms ON DELETE CASCADE, seq INTEGER, entry TEXT NOT NULL,
     PRIMARY KEY (room, seq)) WITHOUT ROWID;
   CREATE TABLE counters (
     room TEXT REFERENCES rooms ON DELETE CASCADE, key TEXT,
     counter INTEGER NOT NULL, seq INTEGER NOT NULL, used_at INTEGER NOT NULL,
     PRIMARY KEY (room, key)) WITHOUT ROWID;
   CREATE TABLE memories (key TEXT PRIMARY KEY, value TEXT NOT NULL, used_at INTEGER NOT NULL);`,
  `ALTER TABLE rooms ADD COLUMN maker TEXT NOT NULL DEFAULT '';
   CREATE TABLE removals (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     cells INTEGER NOT NULL, ends_at INTEGER NOT NULL);`,
];

/** By the start of SQLite's code for an error. */
const FAULTS: Record<string, StoreFault> = {
  SQLITE_FULL: 'diskFull',
  SQLITE_IOERR: 'diskFailure',
  SQLITE_READONLY: 'readOnly',
  SQLITE_NOMEM: 'outOfMemory',
};

type Value = string | number;

interface PendingWrite {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** The rooms' database, at the present schema, with transactions that survive a power cut. */
export class SqliteFile {
  /** How many transactions have failed to write. */
  failures = 0;
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private writes: PendingWrite[] = [];

  constructor(path: string) {
    this.database = new Database(path);
    this.database.exec(`PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL;
                        PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`);
    this.transact('IMMEDIATE', () => this.migrate());
  }

  run(sql: string, ...values: Value[]): void {
    this.prepared(sql).run(values);
  }

  row<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).get(values) as Row | undefined;
  }

  read<Result>(work: () => Result): Result {
    return this.transact('DEFERRED', work);
  }

  /** The writes of one turn of the event loop share a transaction, and so one wait for the disk. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.writes.push({ work, resolve, reject }) === 1) setImmediate(() => this.commit());
    });
  }

  close(): void {
    this.commit();
    this.statements.clear();
    this.database.close();
  }

  private commit(): void {
    const writes = this.writes.splice(0);
    if (writes.length === 0) return;
    try {
      const results = this.transact('IMMEDIATE', () => writes.map(({ work }) => work()));
      writes.forEach(({ resolve }, at) => resolve(results[at] as never));
    } catch (error) {
      this.failures++;
      for (const { reject } of writes) reject(error);
    }
  }

  private transact<Result>(kind: 'DEFERRED' | 'IMMEDIATE', work: () => Result): Result {
    if (!this.database.open) throw new StoreError('the database is closed');
    try {
      this.database.exec(`BEGIN ${kind}`);
      const result = work();
      this.database.exec('COMMIT');
      return result;
    } catch (cause) {
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
      const { message, code = '' } = cause as Error & { code?: string };
      throw new StoreError(message, { cause, fault: FAULTS[code.split('_', 2).join('_')] });
    }
  }

  private migrate(): void {
    const version = this.row<{ user_version: number }>('PRAGMA user_version')!.user_version;
    if (version > MIGRATIONS.length) {
      throw new Error(`its schema is version ${version}, which needs a newer Petri`);
    }
    for (const migration of MIGRATIONS.slice(version)) this.database.exec(migration);
    this.database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  private prepared(sql: string): Database.Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql));
    return this.statements.get(sql)!;
  }
}
