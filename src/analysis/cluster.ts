import {
  BLOCK_LEVEL,
  BLOCK_SIZE,
  lowestBit,
  planesFor,
  stateInBlock,
} from '../core/cells/block.ts';
import type { Point } from '../core/cells/cell.ts';
import { visitBlocks, type Cells } from '../core/cells/cells.ts';
import type { Rule } from '../core/rules/rule.ts';
import { NO_BLOCK, PackedGrid } from './packed-grid.ts';
import { inReadingOrder, type Shape, type ShapeCell } from './shape.ts';

const LAST_ROW = BLOCK_SIZE - 1;
const TALLEST_PACKED = 1024;

/**
 * Takes clusters out of a grid's trail, one at a time: places that are linked by shared
 * neighbours. It floods a row of a block at once, and keeps each such piece as a mask.
 */
export class Cluster {
  /** The corner of the box around its cells. */
  left = 0;
  top = 0;
  /** Its rows from that corner, each plane after the other; none if it is too large. */
  readonly packed: Int32Array;
  packedLength = 0;

  private readonly reach: number;
  private pieces = 0;
  private readonly blocks: number[] = [];
  private readonly rows: number[] = [];
  private readonly masks: number[] = [];
  /** The trail is empty before this row, counted through all blocks. */
  private searched = 0;

  constructor(
    private readonly grid: PackedGrid,
    { range }: Rule,
  ) {
    // No further than the next block.
    this.reach = Math.min(2 * range, LAST_ROW);
    this.packed = new Int32Array(TALLEST_PACKED * grid.planes);
  }

  /** For when the grid has been filled anew. */
  rewind(): void {
    this.searched = 0;
  }

  /** Becomes another of the clusters that are left, if there is one. */
  takeNext(): boolean {
    const { words, stride, count } = this.grid;
    for (let at = this.searched; at < count * BLOCK_SIZE; at++) {
      const bits = words[(at >> BLOCK_LEVEL) * stride + (at & LAST_ROW)]!;
      if (!bits) continue;
      this.searched = at;
      return this.flood(at >> BLOCK_LEVEL, at & LAST_ROW, bits & -bits);
    }
    return false;
  }

  /** Becomes the cluster of a cell, unless that has been taken already. */
  takeAt(x: number, y: number): boolean {
    const block = this.grid.find(Math.floor(x / BLOCK_SIZE), Math.floor(y / BLOCK_SIZE));
    return this.flood(block, y & LAST_ROW, 1 << x);
  }

  hasRows(rows: Int32Array): boolean {
    if (rows.length !== this.packedLength) return false;
    for (let at = 0; at < rows.length; at++) if (rows[at] !== this.packed[at]) return false;
    return true;
  }

  shape(): Shape {
    const { grid } = this;
    const cells: ShapeCell[] = [];
    for (let piece = 0; piece < this.pieces; piece++) {
      const [block, row] = [this.blocks[piece]!, this.rows[piece]!];
      const [left, y] = [grid.columns[block]! * BLOCK_SIZE, grid.rows[block]! * BLOCK_SIZE + row];
      for (let bits = this.cellsIn(piece); bits; bits &= bits - 1) {
        const x = lowestBit(bits);
        cells.push({ x: left + x, y, state: stateInBlock(grid.cellsOf(block), x, row) });
      }
    }
    return inReadingOrder(cells);
  }

  private flood(first: number, firstRow: number, seed: number): boolean {
    const { reach, blocks, rows, masks } = this;
    this.pieces = 0;
    this.take(first, firstRow, seed);
    for (let piece = 0; piece < this.pieces; piece++) {
      const mask = masks[piece]!;
      let near = mask;
      let west = 0;
      let east = 0;
      for (let dx = 1; dx <= reach; dx++) {
        near |= (mask << dx) | (mask >>> dx);
        west |= mask << (BLOCK_SIZE - dx);
        east |= mask >>> (BLOCK_SIZE - dx);
      }
      this.takeAround(blocks[piece]!, 0, rows[piece]!, near);
      if (west) this.takeAround(blocks[piece]!, -1, rows[piece]!, west);
      if (east) this.takeAround(blocks[piece]!, 1, rows[piece]!, east);
    }
    this.pack();
    return this.pieces > 0;
  }

  /** Takes some columns of the rows in reach, in a block or in the one to its `side`. */
  private takeAround(block: number, side: number, middle: number, mask: number): void {
    const { grid, reach } = this;
    let other = NO_BLOCK;
    for (let row = middle - reach; row <= middle + reach; row++) {
      if (row === middle - reach || (row & LAST_ROW) === 0) {
        const down = row >> BLOCK_LEVEL;
        other =
          side || down ? grid.find(grid.columns[block]! + side, grid.rows[block]! + down) : block;
      }
      this.take(other, row & LAST_ROW, mask);
    }
  }

  private take(block: number, row: number, mask: number): void {
    if (block === NO_BLOCK) return;
    const { words, stride } = this.grid;
    const found = words[block * stride + row]! & mask;
    if (!found) return;
    words[block * stride + row]! ^= found;
    this.blocks[this.pieces] = block;
    this.rows[this.pieces] = row;
    this.masks[this.pieces++] = found;
  }

  /** A trail may lead over places that hold no cell. */
  private cellsIn(piece: number): number {
    let cells = 0;
    for (let plane = 0; plane < this.grid.planes; plane++) cells |= this.planeOf(piece, plane);
    return cells;
  }

  private planeOf(piece: number, plane: number): number {
    const { words, stride } = this.grid;
    const at = this.blocks[piece]! * stride + (1 + plane) * BLOCK_SIZE + this.rows[piece]!;
    return words[at]! & this.masks[piece]!;
  }

  private pack(): void {
    const { grid, blocks, rows, packed } = this;
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let piece = 0; piece < this.pieces; piece++) {
      const cells = this.cellsIn(piece);
      if (!cells) continue;
      const x = grid.columns[blocks[piece]!]! * BLOCK_SIZE;
      const y = grid.rows[blocks[piece]!]! * BLOCK_SIZE + rows[piece]!;
      left = Math.min(left, x + lowestBit(cells));
      right = Math.max(right, x + LAST_ROW - Math.clz32(cells));
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    this.left = left;
    this.top = top;
    const fits = left <= right && right - left < BLOCK_SIZE && bottom - top < TALLEST_PACKED;
    this.packedLength = fits ? (bottom - top + 1) * grid.planes : 0;
    if (!fits) return;

    for (let at = 0; at < this.packedLength; at++) packed[at] = 0;
    for (let piece = 0; piece < this.pieces; piece++) {
      const shift = grid.columns[blocks[piece]!]! * BLOCK_SIZE - left;
      const row = grid.rows[blocks[piece]!]! * BLOCK_SIZE + rows[piece]! - top;
      for (let plane = 0; plane < grid.planes; plane++) {
        const bits = this.planeOf(piece, plane);
        if (bits) packed[row * grid.planes + plane]! |= shift < 0 ? bits >>> -shift : bits << shift;
      }
    }
  }
}

/** The clusters of some cells, to be taken by their places from an `origin` within 2^48. */
export function clustersOf(cells: Cells, origin: Point, rule: Rule): Cluster {
  const grid = new PackedGrid(planesFor(rule.states));
  visitBlocks(cells, origin, grid.addCells);
  return new Cluster(grid, rule);
}
