import { overBudget } from '../kernel.ts';
import { overlapOf, squareAt, type Area } from './area.ts';

/** What one generation of a tile holds. */
export interface Contents {
  readonly population: number;
  /** The lowest state that is not dead, and the tight area around the cells, if there are any. */
  readonly lowest: number;
  readonly area?: Area;
}

/** A square of cells, a byte each: at even generations, and then at odd ones. */
export interface Tile extends Area {
  readonly address: number;
  /** For each parity, until it changes. */
  readonly contents: [Contents | undefined, Contents | undefined];
}

const PAGE_BYTES = 2 ** 16;
/** The kernel reads whole vectors, which may run past the last tile. */
const SPARE_BYTES = 64;

/** The tiles in a kernel's memory, by their places. */
export class TileStore {
  /** The kernel's whole memory. It is replaced when that grows. */
  bytes: Uint8Array;
  /** How many tiles the budget has room for. */
  readonly capacity: number;
  readonly all = new Set<Tile>();
  private readonly rows = new Map<number, Map<number, Tile>>();
  private readonly tileBytes: number;
  private readonly freed: number[] = [];

  /** @param end the first address that is not in use. */
  constructor(
    private readonly memory: WebAssembly.Memory,
    readonly side: number,
    private end: number,
    private readonly budgetBytes: number,
  ) {
    this.tileBytes = 2 * side * side;
    this.capacity = Math.floor((budgetBytes - end) / this.tileBytes);
    if (this.capacity < 1) throw overBudget(budgetBytes);
    this.bytes = new Uint8Array(memory.buffer);
    this.reach(end);
  }

  /** Where a cell of a tile is in memory. */
  addressOf(tile: Tile, parity: number, x = tile.left, y = tile.top): number {
    return tile.address + (parity * this.side + y - tile.top) * this.side + x - tile.left;
  }

  /** The tile that a cell is in, if there is one. */
  at(x: number, y: number): Tile | undefined {
    return this.rows.get(Math.floor(y / this.side))?.get(Math.floor(x / this.side));
  }

  /** Like `at`, and makes the tile if it is missing. */
  madeAt(x: number, y: number): Tile {
    return this.at(x, y) ?? this.add(Math.floor(x / this.side), Math.floor(y / this.side));
  }

  /** Visits the tiles that exist under an area, each with its part of it. */
  visit(area: Area, visit: (tile: Tile, part: Area) => void): void {
    this.visitPlaces(area, (column, row) => {
      const tile = this.rows.get(row)?.get(column);
      if (tile) visit(tile, overlapOf(tile, area)!);
    });
  }

  /** Like `visit`, and makes the tiles that are missing. */
  cover(area: Area, visit: (tile: Tile, part: Area) => void): void {
    this.visitPlaces(area, (column, row) => {
      const tile = this.rows.get(row)?.get(column) ?? this.add(column, row);
      visit(tile, overlapOf(tile, area)!);
    });
  }

  /** Visits where the tiles under an area are, or would be, counted in tiles. */
  visitPlaces(area: Area, visit: (column: number, row: number) => void): void {
    const { side } = this;
    for (let row = Math.floor(area.top / side); row * side < area.bottom; row++) {
      for (let column = Math.floor(area.left / side); column * side < area.right; column++) {
        visit(column, row);
      }
    }
  }

  remove(tile: Tile): void {
    const row = this.rows.get(tile.top / this.side)!;
    row.delete(tile.left / this.side);
    if (row.size === 0) this.rows.delete(tile.top / this.side);
    this.all.delete(tile);
    this.freed.push(tile.address);
  }

  private add(column: number, row: number): Tile {
    if (this.all.size >= this.capacity) throw overBudget(this.budgetBytes);
    if (this.freed.length === 0) {
      this.reach(this.end + this.tileBytes);
      this.freed.push(this.end);
      this.end += this.tileBytes;
    }
    const address = this.freed.pop()!;
    this.bytes.fill(0, address, address + this.tileBytes);
    const { left, top, right, bottom } = squareAt(column * this.side, row * this.side, this.side);
    const tile: Tile = { left, top, right, bottom, address, contents: [undefined, undefined] };
    if (!this.rows.has(row)) this.rows.set(row, new Map());
    this.rows.get(row)!.set(column, tile);
    this.all.add(tile);
    return tile;
  }

  private reach(end: number): void {
    if (end + SPARE_BYTES <= this.bytes.length) return;
    // Growing is slow, and pages that are never touched cost nothing: so ask for more at once.
    const wanted = Math.min(1.5 * end, this.budgetBytes) + SPARE_BYTES;
    try {
      this.memory.grow(Math.ceil((wanted - this.bytes.length) / PAGE_BYTES));
    } catch {
      throw overBudget(this.budgetBytes);
    }
    this.bytes = new Uint8Array(this.memory.buffer);
  }
}
