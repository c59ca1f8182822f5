import { LIVE_SHIFT, NO_INK, type Ink } from './ink.ts';

/** `length` cells from x,y rightward. */
export type Span = readonly [x: number, y: number, length: number];

interface InkedCell {
  readonly x: number;
  readonly y: number;
  readonly ink: Ink;
}

/** A bounded board whose live cells each have a colour. 0,0 is its top left. */
export class ColourBoard {
  /** Row by row. */
  readonly inks: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.inks = new Uint32Array(width * height);
  }

  holds([x, y, length]: Span): boolean {
    return x >= 0 && y >= 0 && x + length <= this.width && y < this.height;
  }

  at(x: number, y: number): Ink {
    return this.holds([x, y, 1]) ? this.inks[y * this.width + x]! : NO_INK;
  }

  /** Whatever lies off the board is left out. */
  fill([x, y, length]: Span, ink: Ink): void {
    if (y >= 0 && y < this.height) this.row(y).fill(ink, Math.max(x, 0), Math.max(x + length, 0));
  }

  row(y: number): Uint32Array {
    return this.inks.subarray(y * this.width, (y + 1) * this.width);
  }

  population(): number {
    const { inks } = this;
    let count = 0;
    for (let at = 0; at < inks.length; at++) count += inks[at]! >>> LIVE_SHIFT;
    return count;
  }

  /** The cells that are not as they are on `other`, in reading order. By default, the live ones. */
  differences(other?: ColourBoard): InkedCell[] {
    const { inks, width } = this;
    const cells: InkedCell[] = [];
    for (let at = 0; at < inks.length; at++) {
      const ink = inks[at]!;
      if (ink === (other ? other.inks[at] : NO_INK)) continue;
      cells.push({ x: at % width, y: Math.floor(at / width), ink });
    }
    return cells;
  }

  /** A board of its own, with those of these cells that fit. */
  copy(width = this.width, height = this.height): ColourBoard {
    const copy = new ColourBoard(width, height);
    for (let y = 0; y < Math.min(height, this.height); y++) {
      copy.row(y).set(this.row(y).subarray(0, width));
    }
    return copy;
  }
}
