import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Unsubscribe } from '../../core/emitter.ts';
import type { Roster } from '../../rooms/player.ts';
import type { StoredEntry, StoredSnapshot } from './records.ts';
import { RedisConnections, type RedisOptions } from './redis-connections.ts';
import type { ScriptName } from './redis-scripts.ts';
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

/** Another layout of keys or of entries takes another number. */
const PREFIX = 'petri:1';
/** A sorted set of every room, by when it was last in use. */
const ROOMS = `${PREFIX}:rooms`;
/** A hash from a room to who made it, where that is known. */
const MAKERS = `${PREFIX}:makers`;

const keysOf = (id: string): string[] =>
  ['room', 'log', 'rosters'].map((part) => `${PREFIX}:{${id}}:${part}`);
const counterKeyOf = (id: string, { key }: IdempotencyKey): string =>
  `${PREFIX}:{${id}}:counter:${key}`;
const memoryKeyOf = (key: string): string => `${PREFIX}:memory:${key}`;

type Script = (...values: (string | number)[]) => Promise<never>;

/** Rooms in Redis, for any number of servers. */
export class RedisStore implements Store {
  private readonly wakes = new EventEmitter();

  static async connect(url: string, options?: RedisOptions): Promise<RedisStore> {
    return new RedisStore(await RedisConnections.open(url, options));
  }

  private constructor(private readonly connections: RedisConnections) {
    const { listener } = connections;
    listener.on('message', (channel) => this.wakes.emit(channel));
    listener.on('ready', () => this.wakes.eventNames().forEach((each) => this.listen(each)));
  }

  async create(
    id: string,
    snapshot: StoredSnapshot,
    owner: string,
    mostRooms: number,
    maker?: Maker,
  ): Promise<boolean> {
    const limits = [mostRooms, ...(maker ? [maker.key, maker.mostRooms] : [])];
    if (!(await this.run('enrol', [ROOMS, MAKERS], id, Date.now(), ...limits))) return false;
    const values = [randomUUID(), owner, snapshot.seq, JSON.stringify(snapshot)];
    await this.run('create', keysOf(id), ...values);
    return true;
  }

  async delete(id: string): Promise<void> {
    await this.run('delete', keysOf(id));
    await this.connections.send((redis) => redis.hdel(MAKERS, id));
    // Last, so that expiry finishes a deletion that was cut short.
    await this.connections.send((redis) => redis.zrem(ROOMS, id));
  }

  async countRooms(spared: string, makerKey?: string): Promise<RoomCount> {
    const values = [spared, ...(makerKey ? [makerKey] : [])];
    const [rooms, idleSince] = await this.run<[number, number]>(
      'countRooms',
      [ROOMS, MAKERS],
      ...values,
    );
    return { rooms, idleSince };
  }

  async idlestRoom(makerKey: string, idleMs: number): Promise<string | undefined> {
    const values = [makerKey, Date.now() - idleMs];
    return (await this.run<string | null>('idlestRoom', [ROOMS, MAKERS], ...values)) ?? undefined;
  }

  async read(id: string, since?: LogPosition): Promise<LogTail | undefined> {
    type Reply = [epoch: string, owner: string, entries: string[], snapshot?: string] | null;
    const { count } = this.connections;
    const position = [this.storedPart(since?.epoch), since?.seq ?? 0];
    const reply = await this.run<Reply>('read', keysOf(id), ...position);
    if (!reply) return undefined;
    const [epoch, owner, entries, snapshot] = reply;
    return {
      // A Redis that we have had to call again may have lost its last writes.
      epoch: `${count}/${epoch}`,
      owner,
      snapshot: snapshot && JSON.parse(snapshot),
      entries: entries.map((entry) => JSON.parse(entry)),
    };
  }

  async append(id: string, entry: StoredEntry, once?: IdempotencyKey): Promise<number | undefined> {
    const keys = [...keysOf(id), ...(once ? [counterKeyOf(id, once)] : [])];
    const values = [JSON.stringify(entry), ...(once ? [once.counter] : [])];
    return (await this.run<number | null>('append', keys, ...values)) ?? undefined;
  }

  async appended(id: string, once: IdempotencyKey): Promise<number | undefined> {
    const [last, seq] = await this.connections.send((redis) =>
      redis.hmget(counterKeyOf(id, once), 'counter', 'seq'),
    );
    return Number(last) >= once.counter ? Number(seq) : undefined;
  }

  async countRemovals(id: string, cells: number, { most, periodMs }: Quota): Promise<boolean> {
    const key = `${PREFIX}:{${id}}:removals`;
    return Boolean(await this.run('countRemovals', [key], cells, most, periodMs));
  }

  tick(id: string, periodMs: number): Promise<number> {
    return this.run('tick', keysOf(id), periodMs);
  }

  async compact(id: string, snapshot: StoredSnapshot, epoch: string): Promise<void> {
    const values = [this.storedPart(epoch), snapshot.seq, JSON.stringify(snapshot)];
    await this.run('compact', keysOf(id), ...values);
  }

  watch(id: string, wake: () => void): Unsubscribe {
    const channel = keysOf(id)[1]!;
    this.wakes.on(channel, wake);
    this.listen(channel);
    return () => {
      if (this.wakes.off(channel, wake).listenerCount(channel) > 0) return;
      this.connections.listener.unsubscribe(channel).catch(() => {});
    };
  }

  async exchangeRosters(id: string, server: string, roster: Roster): Promise<Roster[]> {
    const rosters = await this.run<string[]>(
      'exchangeRosters',
      keysOf(id),
      server,
      JSON.stringify(roster),
    );
    return rosters.map((each) => JSON.parse(each));
  }

  remember(key: string, value: string): Promise<string> {
    return this.run('remember', [memoryKeyOf(key)], value);
  }

  async recall(key: string): Promise<string | undefined> {
    return (await this.connections.send((redis) => redis.get(memoryKeyOf(key)))) ?? undefined;
  }

  async touch(id: string): Promise<void> {
    await this.run('touch', [ROOMS], id, Date.now());
  }

  async sweep(idleMs: number, spared: string): Promise<void> {
    for (const id of await this.connections.send((redis) =>
      redis.zrangebyscore(ROOMS, 0, Date.now() - idleMs),
    )) {
      if (id !== spared) await this.delete(id);
    }
  }

  async ping(): Promise<void> {
    await this.connections.send((redis) =>
      redis.set(memoryKeyOf('ping'), '', 'PX', KEY_LIFETIME_MS),
    );
  }

  async close(): Promise<void> {
    this.connections.close();
  }

  /** If it fails, the listener is away, and subscribes again when it is back. */
  private listen(channel: string | symbol): void {
    this.connections.listener.subscribe(String(channel)).catch(() => {});
  }

  /** What Redis knows of an epoch; nothing, if it dates from an earlier connection. */
  private storedPart(epoch = ''): string {
    const [count, stored = ''] = epoch.split('/');
    return Number(count) === this.connections.count ? stored : '';
  }

  private run<Reply>(
    name: ScriptName,
    keys: string[],
    ...values: (string | number)[]
  ): Promise<Reply> {
    return this.connections.send((redis) => {
      const scripts = redis as unknown as Record<`petri_${ScriptName}`, Script>;
      return scripts[`petri_${name}`](keys.length, ...keys, ...values);
    });
  }
}
