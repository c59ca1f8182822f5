import { movedArea, overlapOf, squareAt, widenedArea, type Area } from './area.ts';
import type { Board } from './board.ts';
import type { Tile, TileStore } from './tile-store.ts';

/** A part of a tile, as it lies in range of another or of itself, which may be across an edge. */
export interface Neighbour {
  readonly area: Area;
  /** The move from there to where the part is on the board. */
  readonly dx: number;
  readonly dy: number;
  /** Counted in tiles. */
  readonly column: number;
  readonly row: number;
  /** Until it is found, there may be none. */
  tile: Tile | undefined;
}

/** Remembers what is in range of each tile: working it out costs as much as stepping a small area. */
export class Neighbours {
  private readonly known = new Map<Tile, Neighbour[]>();

  constructor(
    private readonly tiles: TileStore,
    private readonly board: Board,
    private readonly range: number,
  ) {}

  of(tile: Tile): readonly Neighbour[] {
    return this.known.get(tile) ?? this.find(tile);
  }

  /** Must follow the removal of any tile. */
  forget(): void {
    this.known.clear();
  }

  private find(tile: Tile): Neighbour[] {
    const { tiles, board } = this;
    const { side } = tiles;
    const found: Neighbour[] = [];
    board.visitParts(widenedArea(board.clip(tile), this.range), (part, dx, dy) =>
      tiles.visitPlaces(part, (column, row) => {
        const within = overlapOf(part, squareAt(column * side, row * side, side))!;
        const area = movedArea(within, 0 - dx, 0 - dy);
        found.push({ area, dx, dy, column, row, tile: undefined });
      }),
    );
    this.known.set(tile, found);
    return found;
  }
}
