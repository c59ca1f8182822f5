import { Emitter } from '../core/emitter.ts';
import { LimitError, PetriError } from '../core/errors.ts';
import { grouped } from '../core/phrases.ts';
import { MOST_SPANS, RESEND_WITHIN_MS } from './limits.ts';
import type { Paint, RoomAction } from './log-entries.ts';
import { newClientId, type Player, type Roster } from './player.ts';
import { ReconnectingSocket, type Socket } from './reconnecting-socket.ts';
import { Room } from './room.ts';
import { clipSpans } from './spans.ts';
import { USUAL_STANDING, WATCH_ONLY } from './standing.ts';
import { WIRE_VERSION, type Batch, type ToClient } from './wire.ts';

export interface PlayerIdentity {
  readonly player?: Player;
  readonly token?: string;
  /** A secret that outlasts the visit, so that a ration, or being sent away, does too. */
  readonly browserKey?: string;
}

export type Connection =
  | { readonly state: 'connecting' | 'connected' }
  /** It keeps reconnecting. */
  | { readonly state: 'lost'; readonly reason: string }
  /** The server has refused it for good. If the room is `gone`, it was deleted or has expired. */
  | { readonly state: 'closed'; readonly reason: string; readonly gone: boolean };

/** An edit that the server has not confirmed. */
interface UnsentEdit {
  readonly counter: number;
  readonly paint: Paint;
  /** When it was first sent. From then on, the room may have it. */
  readonly sentAt?: number;
  /** How often the board had been put back when it was made, if ever. */
  readonly restores?: number;
}

/** The edits that one client has yet to get into its room. The server knows a repeat by `client` and counter. */
export interface Backlog {
  readonly client: string;
  readonly edits: readonly UnsentEdit[];
}

interface RoomUpdate {
  /** `board`: the room, or what is unconfirmed. `presence`: the connection, the roster or the standing. */
  readonly about: 'board' | 'presence';
  /** An action that the client has given up on. */
  readonly returned?: RoomAction;
  /** Why the server turned it down. Without one, it is `UNANSWERED`, and the room may have it. */
  readonly refusal?: string;
  /** Whether it had to wait for a connection. */
  readonly waited?: boolean;
}

interface Sent {
  readonly counter: number;
  readonly action: RoomAction;
  readonly restores?: number;
  sentAt?: number;
  waited?: boolean;
  /** Known once the action is durable. */
  seq?: number;
}

/** Fewer than the server takes in a burst, as they are all sent again after a drop. */
const MOST_UNCONFIRMED = 64;

const GONE = [404, 410];
const PUT_BACK = 'the board has been put back meanwhile';
export const UNANSWERED = 'the server never said whether it arrived';

/** A connection to a room: a copy kept in lockstep, and actions that each land exactly once. */
export class RoomClient {
  readonly updates = new Emitter<RoomUpdate>();
  /** Absent until the first snapshot. */
  room?: Room;
  roster: Roster = { count: 0, players: [] };
  connection: Connection = { state: 'connecting' };
  owner = false;
  standing = USUAL_STANDING;
  private sent: Sent[];
  private counter = 0;
  private readonly client: string;
  private readonly socket: ReconnectingSocket;

  /** @param earlier is another client's backlog. A client that takes one over must not `act`. */
  constructor(
    openSocket: () => Socket,
    public identity: PlayerIdentity = {},
    earlier?: Backlog,
  ) {
    this.client = earlier?.client ?? newClientId(identity.browserKey);
    this.sent = earlier?.edits.map(({ paint, ...edit }) => ({ ...edit, action: paint })) ?? [];
    this.socket = new ReconnectingSocket(openSocket, {
      opened: () => {
        const [{ client }, { player, token }] = [this, this.identity];
        this.socket.send({ type: 'hello', version: WIRE_VERSION, client, player, token });
      },
      received: (message) => this.receive(message),
      dropped: (reason, refusal) =>
        this.setConnection(
          refusal === undefined
            ? { state: 'lost', reason }
            : { state: 'closed', reason, gone: GONE.includes(refusal) },
        ),
    });
    this.socket.connect();
  }

  /** The actions that `room` does not show yet, oldest first. */
  get unconfirmed(): RoomAction[] {
    return this.sent.map(({ action }) => action);
  }

  /** Whether the room is watch-only for this client. */
  get onlyWatches(): boolean {
    return this.standing.watchOnly && !this.owner;
  }

  /** Controls are left out: a Clear that came a day late would do harm. */
  get backlog(): Backlog {
    const edits = this.sent.flatMap(({ counter, action, sentAt, restores, seq }) =>
      action.type === 'paint' && seq === undefined
        ? [{ counter, paint: action, sentAt, restores }]
        : [],
    );
    return { client: this.client, edits };
  }

  /** Resolves with the first snapshot. If the first attempt fails, it gives up, and says why. */
  joined(): Promise<Room> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.connection.state === 'connecting') return;
        unsubscribe();
        if (!('reason' in this.connection)) return resolve(this.room!);
        this.leave();
        reject(new PetriError(this.connection.reason));
      };
      const unsubscribe = this.updates.subscribe(check);
      check();
    });
  }

  /** Sends an action now, or as soon as the connection is back. */
  act(action: RoomAction): void {
    const { connection } = this;
    if (connection.state === 'closed') throw new PetriError(connection.reason);
    if (this.onlyWatches) throw new PetriError(WATCH_ONLY);
    if (this.sent.length >= MOST_UNCONFIRMED) {
      throw new LimitError('the server has yet to take your last edits');
    }
    if (action.type === 'paint') checkSize(Math.max(action.live.length, action.dead.length));
    const sent = { counter: ++this.counter, action, restores: this.standing.restores || undefined };
    this.sent.push(sent);
    if (connection.state === 'connected') this.send(sent);
    this.updates.emit({ about: 'board' });
  }

  /** Lets go of an edit that another client has taken over and dealt with. */
  withdraw(counter: number): void {
    this.sent = this.sent.filter((sent) => sent.counter !== counter);
    this.updates.emit({ about: 'board' });
  }

  /** Connects again as someone else, or with a token. */
  reintroduce(identity: PlayerIdentity): void {
    this.identity = identity;
    this.socket.connect();
    this.setConnection({ state: 'connecting' });
  }

  leave(): void {
    this.socket.close();
  }

  /** The board may have shrunk while an edit waited, and a cell off it would get the connection closed. */
  private send(sent: Sent): void {
    sent.sentAt ??= Date.now();
    let { action } = sent;
    if (action.type === 'paint') {
      const { board } = this.room!;
      action = {
        ...action,
        live: clipSpans(action.live, board),
        dead: clipSpans(action.dead, board),
      };
    }
    this.socket.send({ type: 'act', counter: sent.counter, action });
  }

  private receive(message: ToClient): void {
    switch (message.type) {
      case 'welcome':
        this.owner = message.owner;
        this.standing = USUAL_STANDING;
        return;
      case 'standing':
        this.standing = message.standing;
        // The first comes ahead of the snapshot, which announces both.
        if (this.connection.state === 'connected') this.updates.emit({ about: 'presence' });
        return;
      case 'snapshot':
        return this.startFrom(new Room(message.snapshot));
      case 'batch':
        return this.applyBatch(message);
      case 'roster':
        this.roster = { count: message.count, players: message.players };
        return this.updates.emit({ about: 'presence' });
      case 'done': {
        const sent = this.sent.find(({ counter }) => counter === message.counter);
        if (sent) sent.seq = message.seq;
        return this.confirm();
      }
      case 'refused': {
        const sent = this.sent.find(({ counter }) => counter === message.counter);
        if (sent) this.giveUp(sent, message.reason);
      }
    }
  }

  private startFrom(room: Room): void {
    this.room = room;
    this.sent = this.sent.filter(({ seq }) => seq === undefined);
    if (this.connection.state !== 'connected') {
      for (const sent of this.sent) {
        sent.waited = true;
        if (!isSafeToSend(sent)) this.giveUp(sent);
        else if ((sent.restores ?? 0) < this.standing.restores) this.giveUp(sent, PUT_BACK);
        else this.send(sent);
      }
      this.connection = { state: 'connected' };
    }
    this.updates.emit({ about: 'board' });
  }

  private giveUp(sent: Sent, refusal?: string): void {
    this.sent = this.sent.filter((other) => other !== sent);
    this.updates.emit({ about: 'board', returned: sent.action, refusal, waited: sent.waited });
  }

  private applyBatch({ seq, checksum, entries }: Batch): void {
    const room = this.room!;
    // The snapshot may already hold the start of the first batch.
    const fresh = entries.slice(Math.max(entries.length - (seq - room.seq), 0));
    for (const entry of fresh) room.apply(entry);
    if (room.seq === seq && room.checksum() === checksum) this.confirm();
    else this.socket.drop({ reason: 'the board fell out of step' });
  }

  private confirm(): void {
    this.sent = this.sent.filter(({ seq = Infinity }) => seq > this.room!.seq);
    this.updates.emit({ about: 'board' });
  }

  private setConnection(connection: Connection): void {
    this.connection = connection;
    this.updates.emit({ about: 'presence' });
  }
}

/** The device's clock may have been set either way. */
function isSafeToSend({ action, sentAt }: Sent): boolean {
  const within = RESEND_WITHIN_MS[action.type === 'paint' ? 'edit' : 'control'];
  return sentAt === undefined || Math.abs(Date.now() - sentAt) < within;
}

function checkSize(spans: number): void {
  if (spans <= MOST_SPANS) return;
  const limit = grouped(MOST_SPANS);
  throw new LimitError(`one edit of a room holds at most ${limit} rows of adjacent cells`);
}
