import type { Sliced } from '../sliced.ts';
import { BLOCK_SIZE } from './block.ts';
import type { Point } from './cell.ts';
import { NO_CELLS, type Cells } from './cells.ts';
import { QUARTERS } from './packed-cells.ts';
import { unpackCells } from './packed-tree.ts';

/** In words. Up to this, a copy of them costs nothing to speak of. */
const FEW = 2 ** 20;

/** How many squares make a slice of work: about a millisecond's worth. */
export const SQUARES_A_SLICE = 4096;

/** Squares and their places, counted in blocks. */
export interface Placement {
  readonly columns: number[];
  readonly rows: number[];
  readonly squares: number[];
}

/** Writes the words of a `PackedTree`, parts first. Each method gives the number of its square. */
export class TreeWriter {
  words = new Uint32Array(256);
  /** For each square, the word after its tag. */
  starts = new Int32Array(16);
  /** How many of the words are written. */
  length = 0;
  private count = 0;
  private hashes = new Int32Array(16);
  /** Open-addressed, of the squares that may be shared. */
  private table = new Uint32Array(16);
  private filed = 0;

  /** @param likelyMost in words. Pages that are never written cost nothing, but growing copies all. */
  constructor(private readonly likelyMost = 0) {}

  /** An empty block, which the caller fills. */
  blank(planes: number): number {
    return this.append(planes, planes * BLOCK_SIZE, 0);
  }

  /** Four quarters, of which the caller knows that no other square has them. */
  unshared(parts: readonly number[]): number {
    const square = this.append(QUARTERS, 4, 0);
    for (let slot = 0; slot < 4; slot++) this.words[this.length - 4 + slot] = parts[slot]!;
    return square;
  }

  private append(tag: number, length: number, hash: number): number {
    const start = this.length + 1;
    this.length = start + length;
    if (this.length > this.words.length) {
      const roomy =
        this.length > FEW ? Math.max(2 * this.length, this.likelyMost || 0) : 4 * this.length;
      const words = new Uint32Array(roomy);
      words.set(this.words.subarray(0, start - 1));
      this.words = words;
    }
    this.words[start - 1] = tag;
    const square = ++this.count;
    if (square === this.starts.length) {
      this.starts = enlarged(this.starts);
      this.hashes = enlarged(this.hashes);
    }
    this.starts[square] = start;
    this.hashes[square] = hash;
    return square;
  }

  /** A block, or four quarters. One that is equal to an earlier one takes its number. */
  add(body: ArrayLike<number>): number {
    const { length } = body;
    let hash = length;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ body[at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    // Kept as a small integer.
    hash >>= 2;
    const tag = length === 4 ? QUARTERS : length / BLOCK_SIZE;
    const { table } = this;
    let slot = hash & (table.length - 1);
    for (let known; (known = table[slot]!); slot = (slot + 1) & (table.length - 1)) {
      if (this.hashes[known] === hash && this.holds(known, tag, body)) return known;
    }

    const square = this.append(tag, length, hash);
    this.words.set(body, this.starts[square]);
    table[slot] = square;
    if (2 * ++this.filed > table.length) this.refile();
    return square;
  }

  private holds(square: number, tag: number, body: ArrayLike<number>): boolean {
    const start = this.starts[square]!;
    if (this.words[start - 1] !== tag) return false;
    for (let at = 0; at < body.length; at++) if (this.words[start + at] !== body[at]) return false;
    return true;
  }

  private refile(): void {
    const table = new Uint32Array(4 * this.table.length);
    for (let square = 1; square <= this.count; square++) {
      const hash = this.hashes[square]!;
      if (!hash) continue;
      let slot = hash & (table.length - 1);
      while (table[slot]) slot = (slot + 1) & (table.length - 1);
      table[slot] = square;
    }
    this.table = table;
  }

  /** The last square is the root. Many words are not copied, so their buffer may be longer. */
  finish(): Uint32Array {
    const { words, length } = this;
    const areMany = length > Math.max(FEW, words.length / 8);
    return areMany ? words.subarray(0, length) : words.slice(0, length);
  }

  /** Finishes with the smallest tree that holds all the blocks so far, placed from `origin`. */
  *gather({ columns, rows, squares }: Placement, origin: Point): Sliced<Cells> {
    if (squares.length === 0) return NO_CELLS;
    const [left, width] = rangeOf(columns);
    const [top, height] = rangeOf(rows);
    let side = 1;
    while (side < Math.max(width, height)) side *= 2;

    // Four slots a node, after its parent. A slot has another node's index, or less a square's number.
    const nodes = side > 1 ? [0, 0, 0, 0] : [];
    const place = (column: number, row: number, square: number): void => {
      // Multiplied, since a shift takes only 32 bits.
      for (let scale = 2 / side, node = 0; scale <= 1; scale *= 2) {
        const slot = node + ((column * scale) & 1) + 2 * ((row * scale) & 1);
        node = nodes[slot] ||= scale === 1 ? -square : nodes.push(0, 0, 0, 0) - 4;
      }
    };
    for (let at = 0; at < squares.length; at++) {
      place(columns[at]! - left, rows[at]! - top, squares[at]!);
      if ((at + 1) % SQUARES_A_SLICE === 0) yield;
    }

    const parts = [0, 0, 0, 0];
    for (let node = nodes.length - 4; node >= 0; node -= 4) {
      for (let slot = 0; slot < 4; slot++) {
        const part = nodes[node + slot]!;
        parts[slot] = part > 0 ? nodes[part]! : 0 - part;
      }
      nodes[node] = this.add(parts);
      if ((node / 4 + 1) % SQUARES_A_SLICE === 0) yield;
    }

    const size = BigInt(BLOCK_SIZE);
    const corner = { x: origin.x + BigInt(left) * size, y: origin.y + BigInt(top) * size };
    return unpackCells(this.finish(), corner);
  }
}

function enlarged(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(4 * numbers.length);
  larger.set(numbers);
  return larger;
}

function rangeOf(places: readonly number[]): [first: number, count: number] {
  let first = places[0]!;
  let last = first;
  for (let at = 0; at < places.length; at++) {
    first = Math.min(first, places[at]!);
    last = Math.max(last, places[at]!);
  }
  return [first, last - first + 1];
}
