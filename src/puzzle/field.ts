import { columnOf, rowOf, SIDE, SQUARES, type Square } from './squares.ts';

/** Life spreads a cell a generation at most, so for this many the field is as good as unbounded. */
const MARGIN = 12;
const HEIGHT = SIDE + 2 * MARGIN;

/** Where each square is kept. */
const ROWS = SQUARES.map((square) => rowOf(square) + MARGIN + 1);
const BITS = SQUARES.map((square) => 1 << (columnOf(square) + MARGIN));

/**
 * Life around the puzzle's squares, a row to a 32-bit word. The solver makes thousands of runs of a
 * few generations each, which would cost an engine more to load than to run.
 */
export class Field {
  /** With an empty row beyond each end. */
  private readonly rows = new Int32Array(HEIGHT + 2);
  /** No cell lives outside these rows. */
  private top = 1;
  private bottom = 0;

  static of(live: readonly Square[]): Field {
    const field = new Field();
    for (const square of live) field.flip(square);
    return field;
  }

  copy(other: Field): this {
    for (let y = this.top; y <= this.bottom; y++) this.rows[y] = 0;
    for (let y = other.top; y <= other.bottom; y++) this.rows[y] = other.rows[y]!;
    this.top = other.top;
    this.bottom = other.bottom;
    return this;
  }

  flip(square: Square): void {
    const y = ROWS[square]!;
    this.rows[y]! ^= BITS[square]!;
    this.top = Math.min(this.top > this.bottom ? y : this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }

  advance(generations: number): this {
    for (let done = 0; done < generations && this.top <= this.bottom; done++) this.step();
    return this;
  }

  population(): number {
    let count = 0;
    for (let y = this.top; y <= this.bottom; y++) count += bitsIn(this.rows[y]!);
    return count;
  }

  /** How many cells differ from those of `other`, when that is moved right and down. */
  differences(other: Field, right = 0, down = 0): number {
    let count = 0;
    const last = Math.max(this.bottom, other.bottom + down);
    for (let y = Math.min(this.top, other.top + down); y <= last; y++) {
      const row = other.rows[y - down]!;
      count += bitsIn(this.rows[y]! ^ (right < 0 ? row >>> -right : row << right));
    }
    return count;
  }

  /** Those of the live cells that are on the puzzle's squares. */
  squares(): Square[] {
    return SQUARES.filter((square) => this.rows[ROWS[square]!]! & BITS[square]!);
  }

  private step(): void {
    const { rows } = this;
    const first = this.top - 1;
    const last = this.bottom + 1;
    this.top = 1;
    this.bottom = 0;
    for (let y = first, above = 0; y <= last; y++) {
      const row = rows[y]!;
      rows[y] = nextRow(above, row, rows[y + 1]!);
      above = row;
      if (rows[y] === 0) continue;
      if (this.bottom === 0) this.top = y;
      this.bottom = y;
    }
  }
}

/** A cell lives if its 3 × 3 square holds three, or holds four with the cell itself. */
function nextRow(above: number, row: number, below: number): number {
  const ones = above ^ row ^ below;
  const twos = majority(above, row, below);
  const sumOnes = (ones << 1) ^ ones ^ (ones >>> 1);
  const carry = majority(ones << 1, ones, ones >>> 1);
  const pairs = (twos << 1) ^ twos ^ (twos >>> 1);
  const fours = majority(twos << 1, twos, twos >>> 1);
  const sumTwos = pairs ^ carry;
  const sumFours = fours ^ (pairs & carry);
  return (sumOnes & sumTwos & ~sumFours) | (row & ~sumOnes & ~sumTwos & sumFours);
}

function majority(a: number, b: number, c: number): number {
  return (a & b) | (c & (a | b));
}

function bitsIn(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}
