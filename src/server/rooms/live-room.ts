import type { FastifyBaseLogger } from 'fastify';
import type { Entry } from '../../rooms/entries.ts';
import { Allowance } from '../allowance.ts';
import { costOfEntry } from '../costs.ts';
import type { Limits } from '../limits.ts';
import type { Refusal } from '../refusal.ts';
import type { Store } from '../stores/store.ts';
import { Feed } from './feed.ts';
import { Lockstep } from './lockstep.ts';
import { Presence } from './presence.ts';
import type { Replica } from './replica.ts';
import { Ticker } from './ticker.ts';
import { vet } from './vetting.ts';

export interface Facilities {
  readonly store: Store;
  readonly limits: Limits;
  readonly log: FastifyBaseLogger;
}

interface Sender {
  /** That of its address. */
  readonly allowance: Allowance;
  readonly isOwner: boolean;
}

/** How often rosters are exchanged, and the log is read in case a wake-up was lost. */
const PULSE_MS = 1000;

/** A room while it is awake on this server: it ticks, takes entries and tells its sockets. */
export class LiveRoom {
  readonly lockstep: Lockstep;
  readonly feed: Feed;
  readonly presence: Presence;
  /** When it last had a request or a socket. */
  wantedAt = performance.now();
  private readonly allowance: Allowance;
  private readonly ticker: Ticker;
  private readonly pulse: NodeJS.Timeout;
  private readonly unwatch: () => void;
  private troubled = false;

  constructor(
    readonly replica: Replica,
    private readonly facilities: Facilities,
  ) {
    const { store, limits } = facilities;
    this.lockstep = new Lockstep(replica, limits.lagBytes);
    this.feed = new Feed(replica, limits.lagBytes);
    this.presence = new Presence(replica.id, store);
    this.allowance = new Allowance(limits.actionsPerRoom, 'in this room');
    this.ticker = new Ticker(replica, store, this.report);
    this.unwatch = store.watch(replica.id, () => void replica.sync().catch(this.report));
    this.pulse = setInterval(() => void this.beat().catch(this.report), PULSE_MS);
  }

  get sockets(): number {
    return this.lockstep.audience.size + this.feed.audience.size;
  }

  /**
   * Throws unless the entry may be appended. Its sender pays either way, and the room only if it
   * may, so that refused entries cannot use up what the others share.
   */
  admit(entry: Entry, sender: Sender): void {
    const { room } = this.replica;
    const cost = costOfEntry(entry, room);
    sender.allowance.spend(cost);
    vet(entry, room, sender.isOwner);
    this.allowance.spend(cost);
  }

  close(refusal: Refusal): void {
    clearInterval(this.pulse);
    this.ticker.stop();
    this.unwatch();
    this.lockstep.audience.close(refusal);
    this.feed.audience.close(refusal);
  }

  private async beat(): Promise<void> {
    if (this.sockets > 0) this.wantedAt = performance.now();
    await this.replica.sync();
    this.lockstep.announce(await this.presence.gather());
    if (this.troubled) this.facilities.log.info({ room: this.replica.id }, 'room recovered');
    this.troubled = false;
  }

  /** One line for an outage, not one for each tick of it. */
  private readonly report = (err: unknown): void => {
    if (!this.troubled) this.facilities.log.error({ err, room: this.replica.id }, 'room stalled');
    this.troubled = true;
  };
}
