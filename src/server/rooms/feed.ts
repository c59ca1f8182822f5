import type { WebSocket } from 'ws';
import type { ColourBoard } from '../../engines/colour/colour-board.ts';
import { FEED_VERSION } from '../../rooms/api-schemas.ts';
import { closeWithError } from '../close-socket.ts';
import { msToFormat } from '../costs.ts';
import type { HttpError } from '../http-error.ts';
import type { Limits } from '../limits.ts';
import { boardAsJson, cellsAsJson, withCells } from './board-formats.ts';
import { Broadcaster, tooSlow } from './broadcaster.ts';
import type { Replica } from './replica.ts';
import type { Scheduler } from './scheduler.ts';

interface SentState {
  readonly board: ColourBoard;
  readonly generation: number;
  readonly running: boolean;
}

/**
 * Sends a snapshot in plain JSON, and from then on only the cells that change. A crowded board
 * changes faster than most can read, so a reader who falls behind skips to a fresh snapshot.
 */
export class Feed {
  private readonly broadcaster: Broadcaster;
  /** With their addresses. Those that the broadcaster lacks are waiting for a snapshot. */
  private readonly readers = new Map<WebSocket, string>();
  /** What the readers last got; absent while there are none. */
  private sent?: SentState;
  private isWaiting = false;
  /** How many cells the last message of changes had, as a guess at the next. */
  private changed = 0;

  constructor(
    private readonly replica: Replica,
    private readonly scheduler: Scheduler,
    private readonly limits: Limits,
  ) {
    this.broadcaster = new Broadcaster(
      limits.lagBytes,
      () => void this.flushInTurn(),
      (socket) => this.rejoinWhenRead(socket),
    );
    replica.changes.subscribe(() => this.sent && this.broadcaster.flushSoon());
  }

  add(socket: WebSocket, address: string): Promise<void> {
    this.readers.set(socket, address);
    socket.on('close', () => this.readers.delete(socket));
    return this.join(socket, address);
  }

  close(error: HttpError): void {
    this.broadcaster.close(error);
    for (const socket of this.readers.keys()) closeWithError(socket, error);
  }

  private async join(socket: WebSocket, address: string): Promise<void> {
    const { board } = this.replica.room;
    await this.scheduler.turn([address], msToFormat(board, board.population() + this.changed));
    if (socket.readyState !== socket.OPEN) return;
    // The others are brought up to date first, so that one message of changes serves all.
    this.flush();
    this.sent ??= this.present();
    this.broadcaster.add(socket, this.snapshot());
  }

  private rejoinWhenRead(socket: WebSocket): void {
    const timer = setTimeout(
      () => closeWithError(socket, tooSlow()),
      this.limits.feedLagMs,
    ).unref();
    // A ping leaves only once all that was before it has.
    socket.ping(undefined, undefined, (error) => {
      clearTimeout(timer);
      const address = this.readers.get(socket);
      if (!error && address !== undefined) void this.join(socket, address);
    });
  }

  private async flushInTurn(): Promise<void> {
    if (this.isWaiting) return;
    this.isWaiting = true;
    const ms = msToFormat(this.replica.room.board, this.changed);
    await this.scheduler.turn(this.readers.values(), ms);
    this.isWaiting = false;
    this.flush();
  }

  private flush(): void {
    const before = this.sent;
    this.sent = this.broadcaster.size > 0 ? this.present() : undefined;
    if (!before || !this.sent) return;
    const { board, generation, running } = this.sent;
    if (board.width !== before.board.width || board.height !== before.board.height) {
      return this.broadcaster.broadcast(this.snapshot());
    }
    const { count, list } = cellsAsJson(board, before.board);
    this.changed = count;
    if (count === 0 && generation === before.generation && running === before.running) return;
    this.broadcaster.broadcast(withCells({ type: 'changes', generation, running }, list));
  }

  private present(): SentState {
    const { board, generation, running } = this.replica.room;
    return { board: board.copy(), generation, running };
  }

  private snapshot(): Buffer {
    return boardAsJson(this.replica.room, { type: 'snapshot', version: FEED_VERSION });
  }
}
