import type { WebSocket } from 'ws';
import type { ColourBoard } from '../../engines/colour/colour-board.ts';
import { Audience } from './audience.ts';
import { plainBoard, plainCells } from './plain.ts';
import type { Replica } from './replica.ts';

const FEED_VERSION = 1;

interface Shown {
  readonly board: ColourBoard;
  readonly generation: number;
  readonly running: boolean;
}

/** Sends a snapshot in plain JSON, and from then on only the cells that change. */
export class Feed {
  readonly audience: Audience;
  /** What the audience has; absent while there is none. */
  private shown?: Shown;

  constructor(
    private readonly replica: Replica,
    lagBytes: number,
  ) {
    this.audience = new Audience(lagBytes, () => this.flush());
    replica.changes.subscribe(() => this.shown && this.audience.flushSoon());
  }

  add(socket: WebSocket): void {
    // The others are brought up to date first, so that one message of changes serves all.
    this.flush();
    this.shown ??= this.present();
    this.audience.add(socket, Buffer.from(this.snapshot()));
  }

  private flush(): void {
    const before = this.shown;
    this.shown = this.audience.size > 0 ? this.present() : undefined;
    if (!before || !this.shown) return;
    const { board, generation, running } = this.shown;
    if (board.width !== before.board.width || board.height !== before.board.height) {
      return this.audience.broadcast(this.snapshot());
    }
    const cells = plainCells(board, before.board);
    if (!cells.length && generation === before.generation && running === before.running) return;
    this.audience.broadcast(JSON.stringify({ type: 'changes', generation, running, cells }));
  }

  private present(): Shown {
    const { board, generation, running } = this.replica.room;
    return { board: board.copy(), generation, running };
  }

  private snapshot(): string {
    const board = plainBoard(this.replica.room);
    return JSON.stringify({ type: 'snapshot', version: FEED_VERSION, ...board });
  }
}
