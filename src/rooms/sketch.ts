import type { Span } from '../engines/colour/colour-board.ts';
import type { Paint } from './entries.ts';
import { ROOM_SIDES } from './limits.ts';

/** One more than a row can hold, so that the end of a row is never next to the start of another. */
const STRIDE = ROOM_SIDES.most + 1;

interface Mark {
  readonly x: number;
  readonly y: number;
  readonly alive: boolean;
}

/** Cells that a player means to bring to life or to kill, and has not yet sent. */
export class Sketch {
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

  *[Symbol.iterator](): Generator<Mark> {
    for (const [at, alive] of this.marks) {
      yield { x: at % STRIDE, y: Math.floor(at / STRIDE), alive };
    }
  }

  copy(): Sketch {
    return new Sketch(new Map(this.marks));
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
