import type { FastifyBaseLogger } from 'fastify';
import type { Span } from '../../engines/colour/colour-board.ts';
import { MAIN_ROOM } from '../../rooms/address.ts';
import { costOfEntry, costOfGuarding, msToStep } from '../costs.ts';
import { HttpError } from '../http-error.ts';
import type { Limits } from '../limits.ts';
import { RateLimit } from '../rate-limit.ts';
import type { StoredEntry } from '../stores/records.ts';
import type { IdempotencyKey, Store } from '../stores/store.ts';
import { ActiveAddresses } from './active-addresses.ts';
import { isEdit } from './edit-effect.ts';
import { checkEntry } from './entry-checks.ts';
import { Feed } from './feed.ts';
import { Lockstep } from './lockstep.ts';
import { Presence } from './presence.ts';
import { RemovalGuard } from './removal-guard.ts';
import type { Replica } from './replica.ts';
import type { Scheduler } from './scheduler.ts';
import { Ticker } from './ticker.ts';

export interface RoomServices {
  readonly store: Store;
  readonly limits: Limits;
  readonly scheduler: Scheduler;
  readonly log: FastifyBaseLogger;
}

interface Sender {
  readonly address: string;
  /** Tells apart the players behind one address. */
  readonly colour?: string;
  /** That of its address. */
  readonly rateLimit: RateLimit;
}

/** An entry that may be appended. */
interface Admitted {
  readonly entry: StoredEntry;
  /** For a guest's edit in a locked room: who that is, and the cells that become theirs. */
  readonly drawing?: { readonly guest: string; readonly added: readonly Span[] };
}

/** How often rosters are exchanged, and the log is read in case a wake-up was lost. */
const REFRESH_MS = 1000;

/** A room while it is awake on this server: it ticks, takes entries and tells its sockets. */
export class LiveRoom {
  readonly lockstep: Lockstep;
  readonly feed: Feed;
  readonly presence: Presence;
  readonly activeAddresses: ActiveAddresses;
  private readonly guard: RemovalGuard;
  private readonly rateLimit: RateLimit;
  private readonly ticker: Ticker;
  private readonly refreshTimer: NodeJS.Timeout;
  private readonly unwatch: () => void;
  private isStalled = false;

  constructor(
    readonly replica: Replica,
    private readonly services: RoomServices,
  ) {
    const { store, limits, scheduler } = services;
    this.lockstep = new Lockstep(replica, limits.lagBytes);
    this.feed = new Feed(replica, scheduler, limits);
    this.activeAddresses = new ActiveAddresses(limits.awakeAfterRequestMs);
    this.guard = new RemovalGuard(replica, store, limits.guestRemovals);
    this.presence = new Presence(replica.id, store);
    this.rateLimit = new RateLimit(limits.actionsPerRoom, 'in this room');
    const turn = (ms: number): Promise<void> => scheduler.turn(this.payers, ms);
    this.ticker = new Ticker(replica, store, turn, this.report);
    this.unwatch = store.watch(replica.id, () => void replica.sync().catch(this.report));
    this.refreshTimer = setInterval(() => void this.refresh().catch(this.report), REFRESH_MS);
  }

  /** Rejects unless the entry may be appended, or is a repeat of one that was. */
  async admit(entry: StoredEntry, sender: Sender, once?: IdempotencyKey): Promise<Admitted> {
    try {
      return await this.check(entry, sender);
    } catch (error) {
      const isForbidden = error instanceof HttpError && [403, 409].includes(error.statusCode);
      const { store } = this.services;
      if (isForbidden && once && (await store.appended(this.replica.id, once))) return { entry };
      throw error;
    }
  }

  /** Resolves with the entry's number, once it is durable and applied. */
  async append({ entry, drawing }: Admitted, once?: IdempotencyKey): Promise<number> {
    const seq = await this.replica.append(entry, once);
    if (drawing) this.guard.authorship.record(drawing.guest, drawing.added);
    return seq;
  }

  close(error: HttpError): void {
    clearInterval(this.refreshTimer);
    this.ticker.stop();
    this.unwatch();
    this.lockstep.broadcaster.close(error);
    this.feed.close(error);
  }

  /** Who may be charged for its ticks. The public room is charged to itself. */
  private get payers(): Iterable<string> {
    return this.replica.id === MAIN_ROOM ? [MAIN_ROOM] : this.activeAddresses.addresses();
  }

  /**
   * The sender pays either way, and the room only for an entry that is permitted, so that refused
   * entries cannot use up what the others share.
   */
  private async check(entry: StoredEntry, sender: Sender): Promise<Admitted> {
    const { address, colour = '', rateLimit } = sender;
    const { room, supervision } = this.replica;
    const cost = costOfEntry(entry, room);
    const { by } = entry;
    const isGuarded = room.locked && !by?.owner && isEdit(entry);
    const isCounted = isEdit(entry) && (isGuarded || supervision.ration !== undefined);
    rateLimit.spend(cost + (isCounted ? costOfGuarding(entry, room) : 0));
    checkEntry(entry, this.replica);

    let admitted: Admitted = { entry };
    if (isGuarded) {
      const guest = `${address} ${colour}`;
      const { entry: permitted, added } = await this.guard.permit(entry, guest);
      admitted = { entry: { ...permitted, by }, drawing: { guest, added } };
    }
    this.rateLimit.spend(cost);
    if (entry.type === 'next') {
      const ms = msToStep(room.board, room.board.population());
      await this.services.scheduler.turn([address], ms);
    }
    return admitted;
  }

  private async refresh(): Promise<void> {
    await this.replica.sync();
    this.lockstep.announce(await this.presence.gather());
    if (this.isStalled) this.services.log.info({ room: this.replica.id }, 'room recovered');
    this.isStalled = false;
  }

  /** One line for an outage, not one for each tick of it. */
  private readonly report = (err: unknown): void => {
    if (!this.isStalled) this.services.log.error({ err, room: this.replica.id }, 'room stalled');
    this.isStalled = true;
  };
}
