import { onChange } from '../../core/signals.ts';
import { MAIN_ROOM } from '../../rooms/address.ts';
import { HttpError, restarting } from '../http-error.ts';
import type { Limits } from '../limits.ts';
import type { LiveRoom } from './live-room.ts';

const IDLE_CHECK_MS = 1000;

interface Waking {
  readonly address: string;
  readonly room: Promise<LiveRoom>;
}

/** The rooms that are awake on this server, within its limit and that of each address. */
export class AwakeRooms {
  private readonly rooms = new Map<string, LiveRoom>();
  /** They count already, or many requests at once would all pass the limits. */
  private readonly waking = new Map<string, Waking>();
  private timer?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly limits: Limits,
    private readonly load: (id: string, address: string) => Promise<LiveRoom>,
  ) {}

  ids(): string[] {
    return [...this.rooms.keys()];
  }

  get(id: string): LiveRoom | undefined {
    return this.rooms.get(id);
  }

  /** Gives a room that shows all that any server has acknowledged. */
  async open(id: string, address: string): Promise<LiveRoom> {
    await this.waking.get(id)?.room;
    await this.rooms.get(id)?.replica.sync();
    if (this.waking.has(id)) return this.open(id, address);
    const room = this.rooms.get(id);
    if (id !== MAIN_ROOM && !room?.activeAddresses.has(address)) {
      if (!room) this.checkServerLimit();
      this.checkLimitOf(address);
    }
    room?.activeAddresses.noteRequest(address);
    if (room) return room;
    const waking = this.wake(id, address);
    this.waking.set(id, { address, room: waking });
    return waking;
  }

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
    for (const room of this.rooms.values()) this.drop(room, restarting());
  }

  private async wake(id: string, address: string): Promise<LiveRoom> {
    try {
      const room = await this.load(id, address);
      if (this.closed) {
        room.close(restarting());
        throw restarting();
      }
      this.rooms.set(id, room);
      room.activeAddresses.noteRequest(address);
      onChange(room.replica.gone, () => this.drop(room, goneError(id)));
      this.timer ??= setInterval(() => this.putIdleToSleep(), IDLE_CHECK_MS).unref();
      return room;
    } finally {
      this.waking.delete(id);
    }
  }

  private checkServerLimit(): void {
    const { awakeRooms } = this.limits;
    if (this.rooms.size + this.waking.size < awakeRooms) return;
    const waits = [...this.rooms.values()].map(({ activeAddresses }) =>
      activeAddresses.heldForMs(),
    );
    throw this.limitError(`the server has its limit of ${awakeRooms} rooms awake`, waits);
  }

  private checkLimitOf(address: string): void {
    const { awakeRoomsPerAddress } = this.limits;
    const kept = [...this.rooms].filter(
      ([id, room]) => id !== MAIN_ROOM && room.activeAddresses.has(address),
    );
    const waking = [...this.waking].filter(
      ([id, each]) => id !== MAIN_ROOM && each.address === address,
    );
    if (kept.length + waking.length < awakeRoomsPerAddress) return;
    const waits = kept.map(([, { activeAddresses }]) => activeAddresses.heldForMs(address));
    throw this.limitError(
      `this address has its limit of ${awakeRoomsPerAddress} rooms awake`,
      waits,
    );
  }

  private limitError(message: string, waits: number[]): HttpError {
    const soonest = Math.min(this.limits.awakeAfterRequestMs, ...waits);
    return new HttpError(429, message, soonest + IDLE_CHECK_MS);
  }

  private drop(room: LiveRoom, error: HttpError): void {
    const { id } = room.replica;
    if (this.rooms.get(id) === room) this.rooms.delete(id);
    room.close(error);
  }

  private putIdleToSleep(): void {
    for (const room of this.rooms.values()) {
      room.activeAddresses.forgetIdle();
      if (room.activeAddresses.size === 0) {
        this.drop(room, new HttpError(503, 'the room is asleep'));
      }
    }
  }
}

/** The public room is made afresh for whoever calls again; any other is gone for good. */
function goneError(id: string): HttpError {
  if (id === MAIN_ROOM) return new HttpError(503, 'the store has lost the room');
  return new HttpError(404, 'this room has been deleted');
}
