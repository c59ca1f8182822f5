import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Unsubscribe } from '../../core/emitter.ts';
import { TICK } from '../../rooms/log-entries.ts';
import type { Roster } from '../../rooms/player.ts';
import type { StoredEntry, StoredSnapshot } from './records.ts';
import { SqliteFile } from './sqlite-file.ts';
import {
  KEY_LIFETIME_MS,
  type LogPosition,
  type LogTail,
  type RoomCount,
  type Maker,
  type IdempotencyKey,
  type Quota,
  type Store,
} from './store.ts';

export const DATABASE_FILE = 'rooms.db';

/** More than the snapshot of the largest room, with its checkpoints. */
const LARGEST_WRITE_BYTES = 4 * 1024 * 1024;

interface RoomRow {
  readonly epoch: string;
  readonly owner: string;
  readonly seq: number;
  readonly ticked_at: number;
}

/** Rooms in a file, for one server. */
export class SqliteStore implements Store {
  private readonly file: SqliteFile;
  /** The file's count of failures, when a large write last succeeded. */
  private failuresOutlived = 0;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.file = new SqliteFile(join(folder, DATABASE_FILE));
  }

  create(
    id: string,
    snapshot: StoredSnapshot,
    owner: string,
    mostRooms: number,
    maker?: Maker,
  ): Promise<boolean> {
    const { file } = this;
    return file.write(() => {
      if (this.room(id)) return true;
      const { count } = file.row<{ count: number }>('SELECT count(*) AS count FROM rooms')!;
      if (count >= mostRooms) return false;
      if (maker && this.count(id, maker.key).rooms >= maker.mostRooms) return false;
      const row = [id, randomUUID(), owner, snapshot.seq, Date.now(), maker?.key ?? ''];
      file.run('INSERT INTO rooms VALUES (?, ?, ?, ?, 0, ?, ?)', ...row);
      this.keep(id, snapshot);
      return true;
    });
  }

  delete(id: string): Promise<void> {
    const { file } = this;
    return file.write(() => file.run('DELETE FROM rooms WHERE id = ?', id));
  }

  async countRooms(spared: string, makerKey?: string): Promise<RoomCount> {
    return this.file.read(() => this.count(spared, makerKey));
  }

  async idlestRoom(makerKey: string, idleMs: number): Promise<string | undefined> {
    const { file } = this;
    const sql = 'SELECT id FROM rooms WHERE maker = ? AND used_at <= ? ORDER BY used_at LIMIT 1';
    return file.read(() => file.row<{ id: string }>(sql, makerKey, Date.now() - idleMs)?.id);
  }

  async read(id: string, since?: LogPosition): Promise<LogTail | undefined> {
    return this.file.read(() => {
      const room = this.room(id);
      if (!room) return undefined;
      const { epoch, owner } = room;
      if (since?.epoch === epoch) {
        const entries = this.entriesAfter(id, since.seq);
        if (since.seq + entries.length === room.seq) return { epoch, owner, entries };
      }
      const sql = 'SELECT snapshot FROM snapshots WHERE room = ?';
      const snapshot: StoredSnapshot = JSON.parse(
        this.file.row<{ snapshot: string }>(sql, id)!.snapshot,
      );
      return { epoch, owner, snapshot, entries: this.entriesAfter(id, snapshot.seq) };
    });
  }

  append(id: string, entry: StoredEntry, once?: IdempotencyKey): Promise<number | undefined> {
    const { file } = this;
    return file.write(() => {
      const room = this.room(id);
      if (!room) return undefined;
      if (once) {
        const earlier = this.seqOf(id, once);
        if (earlier !== undefined) return earlier;
        const row = [id, once.key, once.counter, room.seq + 1, Date.now()];
        file.run('REPLACE INTO counters VALUES (?, ?, ?, ?, ?)', ...row);
      }
      return this.add(id, room, entry);
    });
  }

  async appended(id: string, once: IdempotencyKey): Promise<number | undefined> {
    return this.file.read(() => this.seqOf(id, once));
  }

  countRemovals(id: string, cells: number, { most, periodMs }: Quota): Promise<boolean> {
    const { file } = this;
    return file.write(() => {
      if (!this.room(id)) return true;
      const now = Date.now();
      const sql = 'SELECT cells, ends_at FROM removals WHERE room = ? AND ends_at > ?';
      const before = file.row<{ cells: number; ends_at: number }>(sql, id, now);
      const total = (before?.cells ?? 0) + cells;
      if (total > most) return false;
      const endsAt = before?.ends_at ?? now + periodMs;
      file.run('REPLACE INTO removals VALUES (?, ?, ?)', id, total, endsAt);
      return true;
    });
  }

  tick(id: string, periodMs: number): Promise<number> {
    return this.file.write(() => {
      const room = this.room(id);
      if (!room) return periodMs;
      const now = Date.now();
      const since = now - room.ticked_at;
      if (since >= 0 && since < periodMs) return periodMs - since;
      // A tick that is a little late keeps the beat. Whole ticks that were missed are not made up.
      const late = since >= 0 && since < 2 * periodMs ? since - periodMs : 0;
      this.file.run('UPDATE rooms SET ticked_at = ? WHERE id = ?', now - late, id);
      this.add(id, room, TICK);
      return periodMs - late;
    });
  }

  compact(id: string, snapshot: StoredSnapshot, epoch: string): Promise<void> {
    const { file } = this;
    return file.write(() => {
      const last = file.row<{ seq: number }>('SELECT seq FROM snapshots WHERE room = ?', id);
      if (!last || last.seq >= snapshot.seq || this.room(id)?.epoch !== epoch) return;
      this.keep(id, snapshot);
      file.run('DELETE FROM entries WHERE room = ? AND seq <= ?', id, last.seq);
    });
  }

  /** The one server knows of its own writes. */
  watch(): Unsubscribe {
    return () => {};
  }

  async exchangeRosters(_id: string, _server: string, roster: Roster): Promise<Roster[]> {
    return [roster];
  }

  remember(key: string, value: string): Promise<string> {
    const { file } = this;
    return file.write(() => {
      file.run('INSERT OR IGNORE INTO memories VALUES (?, ?, ?)', key, value, Date.now());
      return this.memory(key)!;
    });
  }

  async recall(key: string): Promise<string | undefined> {
    return this.file.read(() => this.memory(key));
  }

  touch(id: string): Promise<void> {
    const { file } = this;
    return file.write(() => file.run('UPDATE rooms SET used_at = ? WHERE id = ?', Date.now(), id));
  }

  sweep(idleMs: number, spared: string): Promise<void> {
    const { file } = this;
    return file.write(() => {
      const now = Date.now();
      file.run('DELETE FROM rooms WHERE used_at <= ? AND id != ?', now - idleMs, spared);
      file.run('DELETE FROM counters WHERE used_at <= ?', now - KEY_LIFETIME_MS);
      file.run('DELETE FROM memories WHERE used_at <= ?', now - KEY_LIFETIME_MS);
    });
  }

  async ping(): Promise<void> {
    const { file } = this;
    const { failures } = file;
    const put = (bytes: number): Promise<void> =>
      file.write(() => {
        const sql = "REPLACE INTO memories VALUES ('ping', hex(randomblob(? / 2)), ?)";
        file.run(sql, bytes, Date.now());
      });
    // A disk that has refused an entry may still have room for a few bytes.
    if (failures > this.failuresOutlived) await put(LARGEST_WRITE_BYTES);
    await put(2);
    this.failuresOutlived = failures;
  }

  async close(): Promise<void> {
    this.file.close();
  }

  private room(id: string): RoomRow | undefined {
    return this.file.row('SELECT epoch, owner, seq, ticked_at FROM rooms WHERE id = ?', id);
  }

  private count(spared: string, makerKey = ''): RoomCount {
    const sql = `SELECT count(*) AS rooms, coalesce(min(used_at), 0) AS idleSince
                 FROM rooms WHERE id != ? AND ? IN ('', maker)`;
    const { rooms, idleSince } = this.file.row<RoomCount>(sql, spared, makerKey)!;
    return { rooms, idleSince };
  }

  private seqOf(id: string, { key, counter }: IdempotencyKey): number | undefined {
    const sql = 'SELECT seq FROM counters WHERE room = ? AND key = ? AND counter >= ?';
    return this.file.row<{ seq: number }>(sql, id, key, counter)?.seq;
  }

  private memory(key: string): string | undefined {
    return this.file.row<{ value: string }>('SELECT value FROM memories WHERE key = ?', key)?.value;
  }

  private entriesAfter(id: string, seq: number): StoredEntry[] {
    const sql = `SELECT json_group_array(json(entry) ORDER BY seq) AS list
                 FROM entries WHERE room = ? AND seq > ?`;
    return JSON.parse(this.file.row<{ list: string }>(sql, id, seq)!.list);
  }

  private keep(id: string, snapshot: StoredSnapshot): void {
    const row = [id, snapshot.seq, JSON.stringify(snapshot)];
    this.file.run('REPLACE INTO snapshots VALUES (?, ?, ?)', ...row);
  }

  private add(id: string, room: RoomRow, entry: StoredEntry): number {
    const seq = room.seq + 1;
    this.file.run('UPDATE rooms SET seq = ? WHERE id = ?', seq, id);
    this.file.run('INSERT INTO entries VALUES (?, ?, ?)', id, seq, JSON.stringify(entry));
    return seq;
  }
}
