import type { WebSocket } from 'ws';
import { closeWithError } from '../close-socket.ts';
import { HttpError } from '../http-error.ts';

/** A send costs by the socket, so a crowd gets fewer and fuller messages than a few friends do. */
const GAP_MS = { least: 20, perSocket: 0.04, most: 200 };
const AS_TEXT = { binary: false };

export const tooSlow = (): HttpError => new HttpError(408, 'the connection is too slow to keep up');

/** Sockets that all get the same messages, each of which is encoded once. */
export class Broadcaster {
  /** How much each may have unsent. */
  private readonly sockets = new Map<WebSocket, number>();
  private timer?: NodeJS.Timeout;
  private flushedAt = -Infinity;
  private closedWith?: HttpError;
  private readonly known = new WeakSet<WebSocket>();

  /**
   * @param flush sends whatever has happened since it was last called.
   * @param fellBehind is given a socket that has too much unsent, and has been removed.
   */
  constructor(
    private readonly lagBytes: number,
    private readonly flush: () => void,
    private readonly fellBehind = (socket: WebSocket) => closeWithError(socket, tooSlow()),
  ) {}

  get size(): number {
    return this.sockets.size;
  }

  add(socket: WebSocket, snapshot: Buffer): void {
    if (this.closedWith) return closeWithError(socket, this.closedWith);
    this.sockets.set(socket, this.lagBytes + snapshot.length);
    if (!this.known.has(socket)) socket.on('close', () => this.sockets.delete(socket));
    this.known.add(socket);
    socket.send(snapshot, AS_TEXT);
  }

  /** Has `flush` called as soon as the number of sockets allows. */
  flushSoon(): void {
    if (this.timer) return;
    const gap = Math.min(Math.max(this.size * GAP_MS.perSocket, GAP_MS.least), GAP_MS.most);
    const flush = (): void => {
      this.timer = undefined;
      this.flushedAt = performance.now();
      this.flush();
    };
    this.timer = setTimeout(flush, Math.max(this.flushedAt + gap - performance.now(), 0));
  }

  broadcast(text: string | Buffer): void {
    const bytes = typeof text === 'string' ? Buffer.from(text) : text;
    for (const [socket, allowed] of this.sockets) {
      if (socket.bufferedAmount <= allowed) {
        socket.send(bytes, AS_TEXT);
      } else {
        this.sockets.delete(socket);
        this.fellBehind(socket);
      }
    }
  }

  close(error: HttpError): void {
    this.closedWith = error;
    clearTimeout(this.timer);
    for (const socket of this.sockets.keys()) closeWithError(socket, error);
    this.sockets.clear();
  }
}
