// Decides what to step. A cell is as it was two generations ago, unless a cell in its range is not.
// A tile still holds that generation, so whatever is still, or has period 2, costs nothing.

import { LimitError } from '../../core/errors.ts';
import { areaAround, type Area } from './area.ts';
import type { Stepper } from './stepper.ts';
import type { Survey } from './survey.ts';
import type { Tile } from './tile-store.ts';

/** Fewer tiles than this are not worth looking through for empty ones. */
const FEW_TILES = 32;

type TileAreas = Map<Tile, Area>;

function extend(areas: TileAreas, tile: Tile, area: Area): void {
  areas.set(tile, areaAround(areas.get(tile), area));
}

export class Schedule {
  /** Where the present differs from two generations ago, and where the next one does so far. */
  private changed: TileAreas = new Map();
  private changing: TileAreas = new Map();
  /** What the generation under way has yet to step. */
  private due?: [Tile, Area][];
  private found: TileAreas = new Map();
  private sweepAt = FEW_TILES;

  constructor(
    private readonly stepper: Stepper,
    private readonly survey: Survey,
  ) {}

  get isAllAsleep(): boolean {
    return this.changed.size === 0;
  }

  clear(): void {
    this.changed.clear();
    this.changing.clear();
    this.due = undefined;
  }

  /** Cells that were written do not follow from those before them, so they count as changed twice. */
  noteWritten(tile: Tile, area: Area, parity: number): void {
    extend(this.changed, tile, area);
    extend(this.changing, tile, area);
    tile.contents[parity] = undefined;
    this.due = undefined;
  }

  /** Works on the next generation, and says whether it was finished in time. */
  step(parity: number, deadline: number): boolean {
    const due = (this.due ??= this.withRoom(() => this.findDue()));
    while (due.length > 0) {
      const [tile, area] = due.pop()!;
      const changed = this.stepper.step(tile, area, parity);
      if (changed) {
        extend(this.changing, tile, changed);
        tile.contents[parity ^ 1] = undefined;
      }
      if (due.length > 0 && deadline < Infinity && performance.now() >= deadline) return false;
    }
    [this.changed, this.changing, this.due] = [this.changing, new Map<Tile, Area>(), undefined];
    if (this.stepper.tiles.all.size >= this.sweepAt) this.sweep();
    return true;
  }

  /** Does something that makes tiles. Past the budget, it is tried again without the empty ones. */
  withRoom<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.sweep();
      return action();
    }
  }

  private findDue(): [Tile, Area][] {
    this.found = new Map();
    for (const area of this.changed.values()) this.stepper.announce(area);
    return [...this.found];
  }

  /** The kernel's answer to `announce`: an area within one tile. */
  markDue(area: Area): void {
    extend(this.found, this.stepper.tiles.madeAt(area.left, area.top), area);
  }

  private sweep(): void {
    const { tiles } = this.stepper;
    const isEmpty = (tile: Tile, parity: number): boolean =>
      !this.survey.contentsOf(tile, parity).population;
    for (const tile of tiles.all) if (isEmpty(tile, 0) && isEmpty(tile, 1)) tiles.remove(tile);
    this.due = undefined;
    this.sweepAt = Math.max(2 * tiles.all.size, FEW_TILES);
  }
}
