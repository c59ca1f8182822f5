import {
  BLOCK_SIZE,
  columnMask,
  occupiedRow,
  planesFor,
  type Block,
} from '../../core/cells/block.ts';
import { DEAD, type Cell, type Point, type State } from '../../core/cells/cell.ts';
import { boundsOf, countBlocks, visitBlocks, type Cells } from '../../core/cells/cells.ts';
import { LimitError } from '../../core/errors.ts';
import {
  around,
  EMPTY_BOX,
  isWithin,
  middleOf,
  moveBox,
  type Box,
} from '../../core/geometry/box.ts';
import { firstOf, isOnBoard, type Topology } from '../../core/geometry/topology.ts';
import { keepOnBoard } from '../../core/geometry/keep-on-board.ts';
import type { LargerThanLifeRule } from '../../core/rules/rule.ts';
import { allAtOnce } from '../../core/sliced.ts';
import { cellsInGrid, placeOnGrid } from '../block-grid.ts';
import type { Engine, SampleRegion, Samples } from '../engine.ts';
import { overBudget } from '../kernel.ts';
import { Packer } from '../packer.ts';
import { alignRegion } from '../sample-region.ts';
import { areaAround, squareAt, type Area } from './area.ts';
import type { Exports, Host } from './exports.ts';
import { Grid } from './grid.ts';
import type { Program } from './program.ts';
import { Schedule } from './schedule.ts';
import { Stepper } from './stepper.ts';
import { Survey } from './survey.ts';
import type { TileStore } from './tile-store.ts';

/** How far from the origin cells may be put. No run is long enough to take them past 2^53. */
const REACH = 2 ** 40;
/** More than edits on both sides of the origin can span, so that whatever was made loads again. */
const HELD = 4 * REACH;
const EXACT = around(2n ** 52n);

/** Steps the parts of the board that change, with running sums: see docs/engines.md. */
export class LargerThanLifeEngine implements Engine {
  readonly name = 'tiles';
  generation = 0n;

  private readonly tiles: TileStore;
  private readonly survey: Survey;
  private readonly schedule: Schedule;
  private readonly grid: Grid;
  private readonly packer = new Packer(() =>
    cellsInGrid(this.grid, this.origin, moveBox(EXACT, this.origin.x, this.origin.y)),
  );
  /** Where the tiles' 0,0 lies on the board. */
  private origin: Point = { x: 0n, y: 0n };

  constructor(
    startKernel: (host: Host) => Exports,
    readonly simd: boolean,
    readonly rule: LargerThanLifeRule,
    program: Program,
    readonly topology: Topology,
    private readonly budgetBytes: number,
  ) {
    const kernel = startKernel({
      addressOf: (x, y, parity) => {
        const tile = this.tiles.at(x, y);
        return tile ? this.tiles.addressOf(tile, parity, x, y) : 0;
      },
      markDue: (left, top, right, bottom) => this.schedule.markDue({ left, top, right, bottom }),
    });
    const stepper = new Stepper(kernel, rule, program, topology, budgetBytes);
    this.tiles = stepper.tiles;
    this.survey = new Survey(kernel, this.tiles, rule.states);
    this.schedule = new Schedule(stepper, this.survey);
    const planes = planesFor(rule.states);
    this.grid = new Grid(kernel, this.tiles, this.schedule, planes, EXACT, () => this.parity);
  }

  get bytes(): number {
    return this.tiles.bytes.length;
  }

  private get parity(): number {
    return Number(this.generation & 1n);
  }

  advance(generations: bigint, budgetMs = Infinity): bigint {
    const start = this.generation;
    const goal = start + generations;
    const deadline = performance.now() + budgetMs;
    while (this.generation < goal) {
      this.packer.forget();
      if (this.schedule.isAllAsleep) this.generation = goal;
      else if (this.schedule.step(this.parity, deadline)) this.generation++;
      if (performance.now() >= deadline) break;
    }
    return this.generation - start;
  }

  load(all: Cells, generation: bigint): void {
    const cells = keepOnBoard(this.topology, all);
    const origin = this.originFor(cells);
    this.checkRoomFor(cells, origin);
    for (const tile of this.tiles.all) this.tiles.remove(tile);
    this.schedule.clear();
    this.packer.forget();
    [this.origin, this.generation] = [origin, generation];
    placeOnGrid(this.grid, origin, cells);
  }

  /** Tiles always lie on the same lattice, so cells that were held once fit again. */
  private originFor(cells: Cells): Point {
    const bounds = boundsOf(cells);
    if (bounds.width > HELD || bounds.height > HELD) throw outOfReach();
    const middle = middleOf(bounds);
    const along = (side: number, at: bigint): bigint =>
      side ? BigInt(firstOf(side)) : at & -BigInt(this.tiles.side);
    return { x: along(this.topology.width, middle.x), y: along(this.topology.height, middle.y) };
  }

  private checkRoomFor(cells: Cells, origin: Point): void {
    const { tiles, budgetBytes } = this;
    const mostBlocks = tiles.capacity * (tiles.side / BLOCK_SIZE + 1) ** 2;
    if (countBlocks(cells) > mostBlocks) throw overBudget(budgetBytes);
    const needed = new Set<string>();
    visitBlocks(cells, origin, (block, x, y) => {
      tiles.visitPlaces(squareAt(x, y, BLOCK_SIZE), (column, row) => {
        const place = squareAt(column * tiles.side - x, row * tiles.side - y, tiles.side);
        if (hasCellsIn(block, place)) needed.add(`${column},${row}`);
      });
      if (needed.size > tiles.capacity) throw overBudget(budgetBytes);
    });
  }

  place(cells: Cells, clear?: Box): void {
    if (!isWithin(around(BigInt(REACH)), this.origin, boundsOf(cells))) throw outOfReach();
    this.checkRoomFor(cells, this.origin);
    this.packer.forget();
    this.schedule.withRoom(() => placeOnGrid(this.grid, this.origin, cells, clear));
  }

  edit(cells: Iterable<Cell>): void {
    const { tiles, parity } = this;
    this.packer.forget();
    for (const cell of cells) {
      if (!isOnBoard(this.topology, cell) || this.stateAt(cell) === cell.state) continue;
      const area = this.areaOf(cell, REACH);
      if (!area) throw outOfReach();
      this.schedule.withRoom(() =>
        tiles.cover(area, (tile) => {
          tiles.bytes[tiles.addressOf(tile, parity, area.left, area.top)] = cell.state;
          this.schedule.noteWritten(tile, area, parity);
        }),
      );
    }
  }

  stateAt(point: Point): State {
    const area = this.areaOf(point, HELD);
    return area ? this.survey.statesIn(area, this.parity)[0]! : DEAD;
  }

  private areaOf(point: Point, reach: number): Area | undefined {
    const [x, y] = [Number(point.x - this.origin.x), Number(point.y - this.origin.y)];
    return Math.max(Math.abs(x), Math.abs(y)) <= reach ? squareAt(x, y, 1) : undefined;
  }

  population(): bigint {
    const { parity } = this;
    let population = 0;
    for (const tile of this.tiles.all) {
      population += this.survey.contentsOf(tile, parity).population;
    }
    return BigInt(population);
  }

  bounds(): Box {
    const { parity, origin } = this;
    let all: Area | undefined;
    for (const tile of this.tiles.all) {
      const { area } = this.survey.contentsOf(tile, parity);
      if (area) all = areaAround(all, area);
    }
    if (!all) return EMPTY_BOX;
    return {
      x: origin.x + BigInt(all.left),
      y: origin.y + BigInt(all.top),
      width: BigInt(all.right - all.left),
      height: BigInt(all.bottom - all.top),
    };
  }

  cellsIn(box: Box): Cells {
    return allAtOnce(cellsInGrid(this.grid, this.origin, box));
  }

  snapshot(): Cells {
    return this.packer.cells();
  }

  prepareSnapshot(budgetMs: number): boolean {
    return this.packer.workFor(budgetMs);
  }

  sample(region: SampleRegion): Samples {
    const { column, row, ...aligned } = alignRegion(region, this.origin);
    const { level, columns, rows } = aligned;
    const near = (at: bigint): number => Math.min(Math.max(Number(at), -(2 ** 50)), 2 ** 50);
    const [left, top] = [near(column), near(row)];
    const grid = { left, top, right: left + columns, bottom: top + rows };
    if (level === 0) return { ...aligned, values: this.survey.statesIn(grid, this.parity) };
    // Any larger square holds the same cells, and looks as empty.
    return { ...aligned, ...this.survey.fromAfar(grid, 2 ** Math.min(level, 60), this.parity) };
  }
}

/** The area counts from the block's top left. */
function hasCellsIn(block: Block, { left, top, right, bottom }: Area): boolean {
  const mask = columnMask(Math.max(left, 0), Math.min(right, BLOCK_SIZE));
  for (let row = Math.max(top, 0); row < Math.min(bottom, BLOCK_SIZE); row++) {
    if (occupiedRow(block, row) & mask) return true;
  }
  return false;
}

function outOfReach(): LimitError {
  return new LimitError('under Larger than Life, cells lie at most 2^40 apart');
}
