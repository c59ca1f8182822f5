import type { Size } from '../../core/size.ts';
import { MAIN_ROOM } from '../../rooms/address.ts';
import { BLANK_ROOM, type Snapshot } from '../../rooms/room.ts';
import { Refusal, restarting } from '../refusal.ts';
import { digestOf, matches } from '../secrets.ts';
import { LiveRoom, type Facilities } from './live-room.ts';
import { noSuchRoom, Replica } from './replica.ts';

export interface MainRoomOptions {
  /** Without one, a `main` that exists keeps its size. */
  readonly size?: Size;
  readonly adminToken?: string;
}

const NAP_CHECK_MS = 1000;
const SWEEP_MS = 10 * 60 * 1000;

/** Makes rooms, wakes them when they are wanted, and lets them sleep and at last expire. */
export class Directory {
  private readonly awake = new Map<string, LiveRoom>();
  private readonly timers: NodeJS.Timeout[] = [];
  private closed = false;

  constructor(
    private readonly facilities: Facilities,
    private readonly main: MainRoomOptions,
  ) {}

  /** Brings `main` into line with the options, and starts the housekeeping. */
  async start(): Promise<void> {
    const { size, adminToken } = this.main;
    const replica = await this.load(MAIN_ROOM);
    const { board, locked } = replica.room;
    if (size && (size.width !== board.width || size.height !== board.height)) {
      await replica.append({ type: 'resize', width: size.width, height: size.height });
    }
    if (locked !== Boolean(adminToken)) await replica.append({ type: locked ? 'unlock' : 'lock' });
    await this.sweep();
    this.timers.push(
      setInterval(() => this.putIdleToSleep(), NAP_CHECK_MS).unref(),
      setInterval(() => void this.sweep(), SWEEP_MS).unref(),
    );
  }

  async create(id: string, snapshot: Snapshot, token: string): Promise<void> {
    const { store, limits } = this.facilities;
    if (await store.create(id, snapshot, digestOf(token), limits.rooms)) return;
    throw new Refusal(429, `the server has its limit of ${limits.rooms} rooms`);
  }

  /** It does not wake the room, so that no limit stands in the owner's way. */
  async delete(id: string, token: string | undefined): Promise<void> {
    const { store } = this.facilities;
    if (id === MAIN_ROOM) throw new Refusal(403, 'the public room cannot be deleted');
    const stored = await store.read(id);
    if (!stored) throw noSuchRoom(id);
    if (!matches(token, stored.owner))
      throw new Refusal(403, "only the room's owner may delete it");
    await store.delete(id);
    this.awake.get(id)?.replica.gone.set(true);
  }

  /** Gives a room that shows all that any server has acknowledged. */
  async open(id: string): Promise<LiveRoom> {
    await this.awake.get(id)?.replica.sync();
    const room = this.awake.get(id) ?? (await this.wake(id));
    room.wantedAt = performance.now();
    return room;
  }

  isOwner({ replica }: LiveRoom, token: string | undefined): boolean {
    const { adminToken } = this.main;
    if (replica.id !== MAIN_ROOM) return matches(token, replica.owner);
    return matches(token, adminToken ? digestOf(adminToken) : '');
  }

  close(): void {
    this.closed = true;
    this.timers.forEach(clearInterval);
    for (const room of this.awake.values()) this.drop(room, restarting());
  }

  private async wake(id: string): Promise<LiveRoom> {
    const { store, limits } = this.facilities;
    if (id !== MAIN_ROOM && this.awake.size >= limits.awakeRooms) {
      throw new Refusal(429, `the server has its limit of ${limits.awakeRooms} rooms awake`);
    }
    const replica = await this.load(id);
    await store.touch(id);
    if (this.closed) throw restarting();
    // Another request may have woken it meanwhile.
    if (this.awake.has(id)) return this.open(id);
    const room = new LiveRoom(replica, this.facilities);
    this.awake.set(id, room);
    replica.gone.subscribe(() => this.drop(room, goneRefusal(id)));
    return room;
  }

  private async load(id: string): Promise<Replica> {
    const { store } = this.facilities;
    let excerpt = await store.read(id);
    if (!excerpt && id === MAIN_ROOM) {
      const { size, adminToken } = this.main;
      const snapshot = { ...BLANK_ROOM, ...size, name: 'The public room', locked: !!adminToken };
      await store.create(id, snapshot, '', Number.MAX_SAFE_INTEGER);
      excerpt = await store.read(id);
    }
    if (!excerpt) throw noSuchRoom(id);
    return new Replica(id, store, excerpt);
  }

  private drop(room: LiveRoom, refusal: Refusal): void {
    const { id } = room.replica;
    if (this.awake.get(id) === room) this.awake.delete(id);
    room.close(refusal);
  }

  private putIdleToSleep(): void {
    const since = performance.now() - this.facilities.limits.awakeAfterRequestMs;
    for (const room of this.awake.values()) {
      const isIdle = room.sockets === 0 && room.wantedAt < since;
      if (isIdle) this.drop(room, new Refusal(503, 'the room is asleep'));
    }
  }

  private async sweep(): Promise<void> {
    const { store, limits, log } = this.facilities;
    try {
      await Promise.all([...this.awake.keys()].map((id) => store.touch(id)));
      await store.sweep(limits.expiryMs, MAIN_ROOM);
    } catch (err) {
      log.error({ err }, 'could not expire idle rooms');
    }
  }
}

/** The public room is made afresh for whoever calls again; any other is gone for good. */
function goneRefusal(id: string): Refusal {
  if (id === MAIN_ROOM) return new Refusal(503, 'the store has lost the room');
  return new Refusal(404, 'this room has been deleted');
}
