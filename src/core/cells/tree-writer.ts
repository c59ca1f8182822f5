import type { Sliced } from '../sliced.ts';
import { BLOCK_LEVEL, BLOCK_SIZE } from './block.ts';
import type { Point } from './cell.ts';
import { NO_CELLS, type Cells } from './cells.ts';
import { QUARTERS } from './packed-cells.ts';
import { lengthOf, PackedTree } from './packed-tree.ts';
import { SQUARES_A_SLICE } from './quadtree.ts';

/** In words. Up to this, a copy of them costs nothing to speak of. */
const FEW = 2 ** 20;

/** So much of what is likely has to come, or `FEW`, before there is room made for all of it. */
const CONVINCING_SHARE = 1 / 32;

/** How many words are reserved beyond those asked for: few enough to stay in the cache. */
const WORDS_AHEAD = 16_384;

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
  /** How many of the words are written, and how many squares they are. */
  length = 0;
  count = 0;
  /** The words from `length` up to here are 0, and may be filled before they are appended. */
  reserved = 0;
  private hashes = new Int32Array(16);
  /** Open-addressed, of the squares that may be shared. */
  private table = new Uint32Array(16);
  private filed = 0;

  /** @param likelyMost in words. Pages that are never written cost nothing, but growing copies all. */
  constructor(private readonly likelyMost = 0) {}

  reserve(more: number): void {
    const needed = this.length + more;
    if (needed <= this.reserved) return;
    if (needed > this.words.length) this.grow(needed);
    const start = this.reserved;
    this.reserved = Math.min(needed + WORDS_AHEAD, this.words.length);
    // They are 0 already. But one sweep brings them in far sooner than reading here and there does.
    this.words.fill(0, start, this.reserved);
  }

  private grow(needed: number): void {
    const { likelyMost } = this;
    const isLikely = needed <= likelyMost && needed > Math.min(FEW, CONVINCING_SHARE * likelyMost);
    const words = new Uint32Array(isLikely ? likelyMost : (needed > FEW ? 2 : 4) * needed);
    words.set(this.words.subarray(0, this.length));
    this.words = words;
  }

  /** Blocks of `tag` planes, or squares of four quarters, which the caller fills. Gives the last. */
  append(tag: number, many = 1): number {
    const length = lengthOf(tag);
    this.reserve(many * length);
    while (this.count + many >= this.starts.length) this.starts = enlarged(this.starts);
    for (; many > 0; many--, this.length += length) {
      this.words[this.length] = tag;
      this.starts[++this.count] = this.length + 1;
    }
    return this.count;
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

    const square = this.append(tag);
    while (square >= this.hashes.length) this.hashes = enlarged(this.hashes);
    this.hashes[square] = hash;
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

  /** The last square is the root. Many words, or a near fit, are not copied: the buffer may be longer. */
  finish(): Uint32Array {
    const { words, length } = this;
    const eighth = words.length / 8;
    const isKept = length > Math.min(Math.max(FEW, eighth), 7 * eighth);
    return isKept ? words.subarray(0, length) : words.slice(0, length);
  }

  /** For a caller that knows the root's level and its count of blocks: it saves reading all again. */
  finishTree(level: number, blocks: number): PackedTree {
    return new PackedTree(this.finish(), this.starts.slice(0, this.count + 1), level, blocks);
  }

  /** Finishes with the smallest tree that holds all the blocks so far, placed from `origin`. */
  *gather({ columns, rows, squares }: Placement, origin: Point): Sliced<Cells> {
    if (squares.length === 0) return NO_CELLS;
    const [left, width] = rangeOf(columns);
    const [top, height] = rangeOf(rows);
    let [side, level] = [1, BLOCK_LEVEL];
    for (; side < Math.max(width, height); side *= 2) level++;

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
    return this.finishTree(level, squares.length).at(corner);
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
