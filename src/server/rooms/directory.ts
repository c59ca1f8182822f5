import type { Size } from '../../core/geometry/size.ts';
import { MAIN_ROOM } from '../../rooms/address.ts';
import { BLANK_ROOM } from '../../rooms/room.ts';
import { msToStep } from '../costs.ts';
import { HttpError } from '../http-error.ts';
import { digestOf, matches } from '../secrets.ts';
import type { StoredSnapshot } from '../stores/records.ts';
import type { Maker } from '../stores/store.ts';
import { AwakeRooms } from './awake-rooms.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import { noSuchRoom, Replica } from './replica.ts';

export interface MainRoomOptions {
  /** Without one, a `main` that exists keeps its size. */
  readonly size?: Size;
  readonly adminToken?: string;
  /** A `main` that exists is left as it is until `alignMain` is called. */
  readonly alignLater?: boolean;
}

const SWEEP_MS = 10 * 60 * 1000;

/** Makes rooms, loads them when they are wanted, deletes them and lets them expire. */
export class Directory {
  private readonly awake: AwakeRooms;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly services: RoomServices,
    private readonly main: MainRoomOptions,
  ) {
    this.awake = new AwakeRooms(services.limits, (id, address) => this.wake(id, address));
  }

  /** Readies `main`, and starts the housekeeping. */
  async start(): Promise<void> {
    if (!this.main.alignLater) await this.alignMain();
    await this.sweep();
    this.timer = setInterval(() => void this.sweep(), SWEEP_MS).unref();
  }

  /** Gives `main` the size and the lock that the options ask for. */
  async alignMain(): Promise<void> {
    const { size, adminToken } = this.main;
    const replica = await this.load(MAIN_ROOM, MAIN_ROOM);
    const { board, locked } = replica.room;
    if (size && (size.width !== board.width || size.height !== board.height)) {
      await replica.append({ type: 'resize', width: size.width, height: size.height });
    }
    if (locked !== Boolean(adminToken)) await replica.append({ type: locked ? 'unlock' : 'lock' });
    if (adminToken) return;
    // Nobody is left who could undo these.
    const { watchOnly, sentAway } = replica.supervision;
    if (watchOnly) await replica.append({ type: 'watchOnly', watchOnly: false });
    for (const player of sentAway) await replica.append({ type: 'readmit', player });
  }

  async create(
    id: string,
    snapshot: StoredSnapshot,
    token: string,
    address: string,
  ): Promise<void> {
    const { store, limits } = this.services;
    const { duel } = snapshot;
    const maker = duel
      ? { key: digestOf(`${address} duels`), mostRooms: limits.duelsPerAddress }
      : { key: digestOf(address), mostRooms: limits.roomsPerAddress };
    const tryToCreate = (): Promise<boolean> =>
      store.create(id, snapshot, digestOf(token), limits.rooms, maker);
    while (!(await tryToCreate())) {
      const idle = duel && (await store.idlestRoom(maker.key, limits.duelGivesWayMs));
      if (!idle) throw await this.tooManyRooms(maker, Boolean(duel));
      await this.remove(idle);
    }
  }

  /** It does not wake the room, so that no limit stands in the owner's way. */
  async delete(id: string, token: string | undefined): Promise<void> {
    const { store } = this.services;
    if (id === MAIN_ROOM) throw new HttpError(403, 'the public room cannot be deleted');
    const stored = await store.read(id);
    if (!stored) throw noSuchRoom(id);
    if (!matches(token, stored.owner)) {
      throw new HttpError(403, "only the room's owner may delete it");
    }
    await this.remove(id);
  }

  /** @param address keeps it awake for a while, and pays for that; by default, the server itself. */
  open(id: string, address = ''): Promise<LiveRoom> {
    return this.awake.open(id, address);
  }

  isOwner({ replica }: LiveRoom, token: string | undefined): boolean {
    const { adminToken } = this.main;
    if (replica.id !== MAIN_ROOM) return matches(token, replica.owner);
    return matches(token, adminToken ? digestOf(adminToken) : '');
  }

  close(): void {
    clearInterval(this.timer);
    this.awake.close();
  }

  private async remove(id: string): Promise<void> {
    await this.services.store.delete(id);
    const room = this.awake.get(id);
    if (room) room.replica.gone.value = true;
  }

  private async tooManyRooms({ key, mostRooms }: Maker, isDuel: boolean): Promise<HttpError> {
    const { store, limits } = this.services;
    const own = await store.countRooms(MAIN_ROOM, key);
    const isOwnLimit = own.rooms >= mostRooms;
    const { idleSince } = isOwnLimit ? own : await store.countRooms(MAIN_ROOM);
    const message = isOwnLimit
      ? `this address has its limit of ${mostRooms} ${isDuel ? 'duels' : 'rooms'}: delete one to make another`
      : `the server has its limit of ${limits.rooms} rooms`;
    const lifeMs = isOwnLimit && isDuel ? limits.duelGivesWayMs : limits.expiryMs;
    return new HttpError(429, message, Math.max(idleSince + lifeMs - Date.now(), 0) + SWEEP_MS);
  }

  private async wake(id: string, address: string): Promise<LiveRoom> {
    const replica = await this.load(id, id === MAIN_ROOM ? MAIN_ROOM : address);
    await this.services.store.touch(id);
    // Other servers may have added to the log while it was replayed.
    await replica.sync();
    if (replica.gone.value) throw noSuchRoom(id);
    return new LiveRoom(replica, this.services);
  }

  private async load(id: string, payer: string): Promise<Replica> {
    const { store, scheduler } = this.services;
    let tail = await store.read(id);
    if (!tail && id === MAIN_ROOM) {
      const { size, adminToken } = this.main;
      const snapshot = { ...BLANK_ROOM, ...size, name: 'The public room', locked: !!adminToken };
      await store.create(id, snapshot, '', Number.MAX_SAFE_INTEGER);
      tail = await store.read(id);
    }
    if (!tail) throw noSuchRoom(id);
    let ms: number | undefined;
    return Replica.replay(id, store, tail, ({ board }) =>
      scheduler.turn([payer], (ms ??= msToStep(board, board.population()))),
    );
  }

  private async sweep(): Promise<void> {
    const { store, limits, log } = this.services;
    try {
      await Promise.all(this.awake.ids().map((id) => store.touch(id)));
      await store.sweep(limits.expiryMs, MAIN_ROOM);
    } catch (err) {
      log.error({ err }, 'could not expire idle rooms');
    }
  }
}
