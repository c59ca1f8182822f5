import type { ToServer } from './api-schemas.ts';
import { decode, HEARTBEAT_MS, REFUSAL_CODES, type ToClient } from './wire.ts';

/** What the browser's WebSocket and that of `ws` have in common. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: CloseReason) => void): void;
}

export interface CloseReason {
  readonly code?: number;
  readonly reason?: string;
}

interface SocketListeners {
  opened(): void;
  received(message: ToClient): void;
  /** With a `refusal`, an HTTP status that another attempt would also meet, it does not reconnect. */
  dropped(reason: string, refusal?: number): void;
}

const RETRY_MS = { first: 250, longest: 5000 };
/** A connection that has been quiet for this long is dead, though no one has said so. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;
const ANSWER_MS = 10_000;

/** Too slow, too many, and whatever is the server's own fault. */
const isTemporary = (status: number): boolean => status === 408 || status === 429 || status >= 500;

/** A socket to a room that reconnects whenever it drops. */
export class ReconnectingSocket {
  private socket?: Socket;
  private timer?: ReturnType<typeof setTimeout>;
  private awaitingAnswer = false;
  private failures = 0;

  constructor(
    private readonly openSocket: () => Socket,
    private readonly listeners: SocketListeners,
  ) {}

  connect(): void {
    this.close();
    const socket = (this.socket = this.openSocket());
    const isCurrent = (): boolean => socket === this.socket;
    socket.addEventListener('open', () => isCurrent() && this.listeners.opened());
    socket.addEventListener('message', ({ data }) => isCurrent() && this.receive(String(data)));
    socket.addEventListener('close', (closed) => isCurrent() && this.drop(closed));
    // A `close` follows every error.
    socket.addEventListener('error', () => {});
    this.dropAfter(SILENCE_MS);
  }

  send(message: ToServer): void {
    this.socket?.send(JSON.stringify(message));
    if (message.type !== 'act' || this.awaitingAnswer) return;
    this.dropAfter(ANSWER_MS);
    this.awaitingAnswer = true;
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.timer);
    socket?.close();
  }

  drop({ code = 0, reason }: CloseReason): void {
    this.close();
    const status = code - REFUSAL_CODES;
    const final = status >= 0 && !isTemporary(status);
    // At random, so that a crowd does not come back to a restarted server all at once.
    const wait = Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest);
    if (!final) this.timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random()));
    this.listeners.dropped(reason || 'the server cannot be reached', final ? status : undefined);
  }

  private receive(text: string): void {
    this.dropAfter(SILENCE_MS);
    const message = decode(text);
    if (!message) return;
    if (message.type === 'batch') this.failures = 0;
    this.listeners.received(message);
  }

  private dropAfter(ms: number): void {
    clearTimeout(this.timer);
    this.awaitingAnswer = false;
    this.timer = setTimeout(() => this.drop({ reason: 'the server stopped answering' }), ms);
  }
}
