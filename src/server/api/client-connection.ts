import type { WebSocket } from 'ws';
import { printable } from '../../core/printable.ts';
import type { Hello } from '../../rooms/api-schemas.ts';
import type { LogEntry, RoomAction } from '../../rooms/log-entries.ts';
import type { Room } from '../../rooms/room.ts';
import { USUAL_STANDING } from '../../rooms/standing.ts';
import { encode, type ToClient } from '../../rooms/wire.ts';
import { logAndClose } from '../close-socket.ts';
import { costOfMessage, msToPack } from '../costs.ts';
import { HttpError, httpErrorOf } from '../http-error.ts';
import { RateLimit } from '../rate-limit.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { isSentAway, SENT_AWAY, standingOf } from '../rooms/supervision.ts';
import { digestOf } from '../secrets.ts';
import type { Author } from '../stores/records.ts';
import { authorIn } from './authors.ts';
import type { Services } from './services.ts';
import type { MessageReader } from './socket-messages.ts';

interface Caller {
  readonly address: string;
  readonly roomId: string;
  /** The kinds of room, beyond the plain one, that its reducer can follow. */
  readonly knows: readonly string[];
}

interface Membership {
  readonly live: LiveRoom;
  readonly key: string;
  readonly by: Author;
}

const HELLO_MS = 20_000;

/** The server's end of one lockstep socket. */
export class ClientConnection {
  private readonly rateLimit: RateLimit;
  private helloTimer?: NodeJS.Timeout;
  private membership?: Membership;
  /** Messages are dealt with in turn, and none after a failure, so a resent action finds no gap. */
  private turn: Promise<void> = Promise.resolve();
  private refused = false;
  /** The last `standing` that the client was sent, or assumes. */
  private standing = encode({ type: 'standing', standing: USUAL_STANDING });

  constructor(
    private readonly socket: WebSocket,
    private readonly caller: Caller,
    private readonly services: Services,
    private readonly read: MessageReader,
  ) {
    this.rateLimit = new RateLimit(services.limits.actionsPerSocket, 'on this socket');
  }

  listen(): void {
    const late = (): void => this.refuse(new HttpError(408, 'no hello came'));
    this.helloTimer = setTimeout(late, HELLO_MS).unref();
    this.socket.on('message', (data: Buffer) => this.receive(data));
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private receive(data: Buffer): void {
    if (this.refused) return;
    try {
      this.rateLimit.spend(costOfMessage(data));
      const message = this.read(data);
      this.inTurn(() =>
        message.type === 'hello' ? this.greet(message) : this.act(message.counter, message.action),
      );
    } catch (error) {
      this.refuse(error);
    }
  }

  private async greet({ client, player, token }: Hello): Promise<void> {
    if (this.membership) throw new HttpError(400, 'one hello is enough');
    clearTimeout(this.helloTimer);
    const { directory, scheduler } = this.services;
    const { address, roomId, knows } = this.caller;
    const live = await directory.open(roomId, address);
    checkFollowable(live.replica.room, knows);
    if (!this.isOpen) return;
    live.activeAddresses.noteSocket(address, this.socket);
    await scheduler.turn([address], msToPack(live.replica.room.board));
    if (!this.isOpen) return;
    const [key, colour] = [digestOf(client), player?.colour.toLowerCase()];
    const isOwner = directory.isOwner(live, token);
    const by = authorIn(roomId, { address, isOwner, colour, client });
    if (isSentAway(live.replica.supervision, by)) throw new HttpError(403, SENT_AWAY);
    const membership = (this.membership = { live, key, by });
    if (player && colour) {
      const listed = { name: printable(player.name), colour, ...(by.keyed && { id: by.id }) };
      this.socket.on('close', live.presence.enter(key, listed));
    }
    this.send({ type: 'welcome', owner: isOwner });
    this.tellStanding(membership);
    this.socket.on(
      'close',
      live.replica.rearranged.subscribe(() => this.tellStanding(membership)),
    );
    live.lockstep.add(this.socket);
  }

  private tellStanding({ live: { replica }, by }: Membership): void {
    if (isSentAway(replica.supervision, by)) return this.refuse(new HttpError(403, SENT_AWAY));
    const standing = encode({ type: 'standing', standing: standingOf(replica.supervision, by) });
    if (standing !== this.standing) this.socket.send(standing);
    this.standing = standing;
  }

  private async act(counter: number, action: RoomAction): Promise<void> {
    if (!this.membership) throw new HttpError(400, 'hello comes first');
    const { live, key, by } = this.membership;
    const { colour } = by;
    const entry = { ...entryOf(action, colour), by };
    const { address } = this.caller;
    const sender = {
      address,
      colour,
      rateLimit: this.services.callers.rateLimitOf(address),
    };
    const once = { key, counter };
    try {
      const seq = await live.append(await live.admit(entry, sender, once), once);
      this.send({ type: 'done', counter, seq });
    } catch (error) {
      const { statusCode, message: reason } = httpErrorOf(error);
      if (statusCode !== 403) throw error;
      // Nobody is at fault for what the owner forbids: the client takes the action back, and says why.
      this.send({ type: 'refused', counter, reason });
    }
  }

  /** What came before is still dealt with, and answered. */
  private refuse(error: unknown): void {
    this.refused = true;
    this.inTurn(() => Promise.reject(error));
  }

  private inTurn(work: () => Promise<void>): void {
    this.turn = this.turn.then(work);
    this.turn.catch((err: unknown) => {
      this.refused = true;
      logAndClose(err, this.socket, this.services.log);
    });
  }

  private send(message: ToClient): void {
    this.socket.send(encode(message));
  }
}

function checkFollowable({ duel, majority }: Room, knows: readonly string[]): void {
  const refuse = (what: string): never => {
    throw new HttpError(426, `this room ${what}, which needs a newer Petri: update it`);
  };
  if (duel && !knows.includes('duel')) refuse('is a duel');
  if (majority && !knows.includes('majority')) refuse('keeps score by colour');
}

function entryOf(action: RoomAction, colour: string | undefined): LogEntry {
  if (action.type !== 'paint') return action;
  if (!colour) throw new HttpError(400, 'to paint, say hello as a player');
  return { ...action, colour };
}
