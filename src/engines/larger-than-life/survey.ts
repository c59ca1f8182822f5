import type { Samples } from '../engine.ts';
import { areaAround, overlapOf, type Area } from './area.ts';
import type { Exports } from './exports.ts';
import { Marks } from './marks.ts';
import type { Contents, Tile, TileStore } from './tile-store.ts';

/** The most rows that the kernel tallies at once, as it counts in bytes. */
const BAND_ROWS = 128;
const FULL = 255;

type AddSquare = (x: number, y: number, population: number, lowest: number) => void;

/** Reads the tiles at one parity. */
export class Survey {
  private readonly marks: Marks;

  constructor(
    private readonly kernel: Exports,
    private readonly tiles: TileStore,
    private readonly states: number,
  ) {
    this.marks = new Marks(kernel);
  }

  contentsOf(tile: Tile, parity: number): Contents {
    return (tile.contents[parity] ??= this.count(tile, parity));
  }

  private count(tile: Tile, parity: number): Contents {
    let [population, lowest] = [0, FULL];
    let area: Area | undefined;
    for (let top = tile.top; top < tile.bottom; top += BAND_ROWS) {
      this.tally(tile, parity, top, BAND_ROWS, this.tiles.side, (_x, _y, cells, state) => {
        population += cells;
        lowest = Math.min(lowest, state);
        area = areaAround(area, this.marks.areaIn(this.tiles.bytes, tile.left, top)!);
      });
    }
    return { population, lowest, area };
  }

  /** Cuts some rows of a tile into pieces so many columns wide, and gives those with cells. */
  private tally(
    tile: Tile,
    parity: number,
    top: number,
    rows: number,
    width: number,
    add: AddSquare,
  ): void {
    const { marks, tiles } = this;
    const { bytes } = tiles;
    this.kernel.tally(tiles.addressOf(tile, parity, tile.left, top), rows);
    for (let left = 0; left < tiles.side; left += width) {
      let population = 0;
      let lowest = FULL;
      for (let column = left; column < left + width; column++) {
        population += bytes[marks.columns + column]!;
        lowest = Math.min(lowest, bytes[marks.lowest + column]!);
      }
      if (population) add(tile.left + left, top, population, lowest + 1);
    }
  }

  /** The state of each cell of an area. */
  statesIn(area: Area, parity: number): Uint8Array {
    const { tiles } = this;
    const columns = area.right - area.left;
    const states = new Uint8Array(columns * (area.bottom - area.top));
    tiles.visit(area, (tile, { left, top, right, bottom }) => {
      for (let y = top; y < bottom; y++) {
        const from = tiles.addressOf(tile, parity, left, y);
        const to = (y - area.top) * columns + left - area.left;
        states.set(tiles.bytes.subarray(from, from + right - left), to);
      }
    });
    return states;
  }

  /** @param grid counts in samples, each of which is `size` cells a side. */
  fromAfar(grid: Area, size: number, parity: number): Pick<Samples, 'values' | 'states'> {
    const columns = grid.right - grid.left;
    const populations = new Float64Array(columns * (grid.bottom - grid.top));
    const states = new Uint8Array(populations.length);
    const values = new Uint8Array(populations.length);
    const add: AddSquare = (x, y, population, lowest) => {
      const column = Math.floor(x / size) - grid.left;
      const at = (Math.floor(y / size) - grid.top) * columns + column;
      if (column < 0 || column >= columns || at < 0 || at >= values.length) return;
      values[at] = Math.max(Math.ceil(((populations[at]! += population) * FULL) / size / size), 1);
      states[at] = Math.min(states[at] || FULL, lowest);
    };

    const seen = {
      left: grid.left * size,
      top: grid.top * size,
      right: grid.right * size,
      bottom: grid.bottom * size,
    };
    const rows = Math.min(size, BAND_ROWS);
    for (const tile of this.tiles.all) {
      const part = overlapOf(tile, seen);
      if (!part) continue;
      if (size >= this.tiles.side) {
        const { population, lowest } = this.contentsOf(tile, parity);
        if (population) add(tile.left, tile.top, population, lowest);
        continue;
      }
      for (let top = part.top; top < part.bottom; top += rows) {
        this.tally(tile, parity, top, rows, size, add);
      }
    }
    return this.states > 2 ? { values, states } : { values };
  }
}
