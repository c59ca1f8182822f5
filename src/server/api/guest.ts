import type { WebSocket } from 'ws';
import { printable } from '../../core/printable.ts';
import type { Action, Entry } from '../../rooms/entries.ts';
import {
  encode,
  WIRE_VERSION,
  type Hello,
  type ToClient,
  type ToServer,
} from '../../rooms/wire.ts';
import { Refusal, refusalOf } from '../refusal.ts';
import { Allowance } from '../rooms/allowance.ts';
import { turnAway } from '../rooms/audience.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { digestOf } from '../rooms/tokens.ts';
import type { Services } from './services.ts';

/** Throws a `Refusal` unless it is given a `ToServer`. */
export type Check = (message: unknown) => ToServer;

interface Seat {
  readonly live: LiveRoom;
  readonly key: string;
  readonly colour?: string;
  readonly owner: boolean;
}

const HELLO_MS = 20_000;
/** A message counts as one action on arrival, and one more for each of this many bytes. */
const BYTES_PER_ACTION = 1024;

/** The server's end of one lockstep socket. */
export class Guest {
  private readonly allowance: Allowance;
  private helloTimer?: NodeJS.Timeout;
  private seat?: Seat;
  /** Messages are dealt with in turn, and none after a failure, so a resent action finds no gap. */
  private turn: Promise<void> = Promise.resolve();
  private refused = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly address: string,
    private readonly roomId: string,
    private readonly services: Services,
    private readonly check: Check,
  ) {
    this.allowance = new Allowance(services.limits.actionsPerSocket, 'on this socket');
  }

  listen(): void {
    const late = (): void => this.refuse(new Refusal(408, 'no hello came'));
    this.helloTimer = setTimeout(late, HELLO_MS).unref();
    this.socket.on('message', (data: Buffer) => this.receive(data));
  }

  private receive(data: Buffer): void {
    if (this.refused) return;
    try {
      this.allowance.spend(1 + data.length / BYTES_PER_ACTION);
      const message = this.check(parse(data));
      this.inTurn(() =>
        message.type === 'hello' ? this.greet(message) : this.act(message.counter, message.action),
      );
    } catch (error) {
      this.refuse(error);
    }
  }

  private async greet({ client, player, token }: Hello): Promise<void> {
    if (this.seat) throw new Refusal(400, 'one hello is enough');
    clearTimeout(this.helloTimer);
    const { directory } = this.services;
    const live = await directory.open(this.roomId);
    if (this.socket.readyState !== this.socket.OPEN) return;
    const [key, colour] = [digestOf(client), player?.colour.toLowerCase()];
    this.seat = { live, key, colour, owner: directory.isOwner(live, token) };
    if (player && colour) {
      this.socket.on('close', live.presence.enter(key, { name: printable(player.name), colour }));
    }
    this.send({ type: 'welcome', owner: this.seat.owner });
    live.lockstep.add(this.socket);
  }

  private async act(counter: number, action: Action): Promise<void> {
    if (!this.seat) throw new Refusal(400, 'hello comes first');
    const { live, key, colour, owner } = this.seat;
    const entry = entryOf(action, colour);
    const cost = live.costOf(entry);
    this.services.callers.spend(this.address, cost);
    try {
      live.vet(entry, owner);
    } catch (error) {
      const { statusCode, message: reason } = refusalOf(error);
      if (statusCode !== 403) throw error;
      // Nobody is at fault whose action crossed a lock on its way.
      return this.send({ type: 'refused', counter, reason });
    }
    live.allowance.spend(cost);
    const seq = await live.replica.append(entry, { key, counter });
    this.send({ type: 'done', counter, seq });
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
      dismiss(this.socket, err, this.services);
    });
  }

  private send(message: ToClient): void {
    this.socket.send(encode(message));
  }
}

export function dismiss(socket: WebSocket, err: unknown, { log }: Services): void {
  if (socket.readyState !== socket.OPEN) return;
  const refusal = refusalOf(err);
  const { statusCode, message: reason } = refusal;
  if (statusCode === 500) log.error({ err }, 'socket failed');
  else log.info({ statusCode, reason }, 'socket refused');
  turnAway(socket, refusal);
}

function parse(data: Buffer): unknown {
  let message: Partial<Hello> | null;
  try {
    message = JSON.parse(data.toString());
  } catch {
    throw new Refusal(400, 'the message is not JSON');
  }
  // Before any other check, as another version may have other fields.
  if (message?.type === 'hello' && message.version !== WIRE_VERSION) {
    throw new Refusal(426, `the server speaks version ${WIRE_VERSION} of rooms: update Petri`);
  }
  return message;
}

function entryOf(action: Action, colour: string | undefined): Entry {
  if (action.type !== 'paint') return action;
  if (!colour) throw new Refusal(400, 'to paint, say hello as a player');
  return { ...action, colour };
}
