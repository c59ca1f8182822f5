import type { Span } from '../engines/colour/colour-board.ts';
import { ROOM_SIDES } from './limits.ts';
import type { Paint } from './log-entries.ts';

/** One more than a row can hold, so that the end of a row is never next to the start of another. */
const STRIDE = ROOM_SIDES.most + 1;

interface PendingCell {
  readonly x: number;
  readonly y: number;
  readonly alive: boolean;
}

/** Cells that a player means to bring to life or to kill, and has not yet sent. */
export class PendingCells {
  private paint?: Paint;

  constructor(private readonly marks = new Map<number, boolean>()) {}

  get size(): number {
    return this.marks.size;
  }

  /** Without `alive`, the cell is left to the room again. */
  mark(x: number, y: number, alive: boolean | undefined): void {
    this.paint = undefined;
    if (alive === undefined) this.marks.delete(y * STRIDE + x);
    else this.marks.set(y * STRIDE + x, alive);
  }

  *[Symbol.iterator](): Generator<PendingCell> {
    for (const [at, alive] of this.marks) {
      yield { x: at % STRIDE, y: Math.floor(at / STRIDE), alive };
    }
  }

  copy(): PendingCells {
    return new PendingCells(new Map(this.marks));
  }

  /** Gives the same object until a cell is marked. */
  toPaint(): Paint {
    const spansOf = (alive: boolean): Span[] => {
      const spans: Span[] = [];
      for (const [at, mark] of this.marks) {
        if (mark !== alive || this.marks.get(at - 1) === alive) continue;
        let length = 1;
        while (this.marks.get(at + length) === alive) length++;
        spans.push([at % STRIDE, Math.floor(at / STRIDE), length]);
      }
      return spans;
    };
    return (this.paint ??= { type: 'paint', live: spansOf(true), dead: spansOf(false) });
  }
}
