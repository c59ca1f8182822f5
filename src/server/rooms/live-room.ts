import type { FastifyBaseLogger } from 'fastify';
import type { ColourBoard, Span } from '../../engines/colour/colour-board.ts';
import type { Entry } from '../../rooms/entries.ts';
import type { Limits } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Store } from '../stores/store.ts';
import { Allowance } from './allowance.ts';
import { Feed } from './feed.ts';
import { Lockstep } from './lockstep.ts';
import { Presence } from './presence.ts';
import type { Replica } from './replica.ts';
import { Ticker } from './ticker.ts';

export interface Surroundings {
  readonly store: Store;
  readonly limits: Limits;
  readonly log: FastifyBaseLogger;
}

/** How often rosters are exchanged, and the log is read in case a wake-up was lost. */
const PULSE_MS = 1000;
/** An action counts once, and once more for each of these that it brings or steps. */
const WEIGHTS = { spans: 64, cells: 65_536 };

/** A room while it is awake on this server: it ticks, takes entries and tells its sockets. */
export class LiveRoom {
  readonly lockstep: Lockstep;
  readonly feed: Feed;
  readonly presence: Presence;
  readonly allowance: Allowance;
  /** When it last had a request or a socket. */
  wantedAt = performance.now();
  private readonly ticker: Ticker;
  private readonly pulse: NodeJS.Timeout;
  private readonly unwatch: () => void;
  private troubled = false;

  constructor(
    readonly replica: Replica,
    private readonly surroundings: Surroundings,
  ) {
    const { store, limits } = surroundings;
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

  costOf(entry: Entry): number {
    if (entry.type === 'next') return 1 + this.replica.room.board.inks.length / WEIGHTS.cells;
    if (entry.type === 'paint') return 1 + (entry.live.length + entry.dead.length) / WEIGHTS.spans;
    return 1;
  }

  /** Throws unless the entry may be appended. */
  vet(entry: Entry, byOwner: boolean): void {
    const { board, locked } = this.replica.room;
    if (entry.type === 'paint') return checkOnBoard(board, [...entry.live, ...entry.dead]);
    if (entry.type === 'reverse') return checkOnBoard(board, [[entry.x, entry.y, 1]]);
    if (byOwner) return;
    if (entry.type === 'lock' || entry.type === 'unlock') {
      throw new Refusal(403, `only the room's owner may ${entry.type} it`);
    }
    if (locked) throw new Refusal(403, "the room's owner has locked its controls");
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
    if (this.troubled) this.surroundings.log.info({ room: this.replica.id }, 'room recovered');
    this.troubled = false;
  }

  /** One line for an outage, not one for each tick of it. */
  private readonly report = (err: unknown): void => {
    if (!this.troubled) this.surroundings.log.error({ err, room: this.replica.id }, 'room stalled');
    this.troubled = true;
  };
}

export function checkOnBoard(board: ColourBoard, spans: readonly Span[]): void {
  const stray = spans.find((span) => !board.holds(span));
  if (!stray) return;
  const [x, y, length] = stray;
  const cell = `${x < 0 ? x : x + length - 1},${y}`;
  throw new Refusal(422, `${cell} is off the board, which is ${board.width}×${board.height}`);
}
