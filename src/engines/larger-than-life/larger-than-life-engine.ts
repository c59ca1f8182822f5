import {
  BLOCK_SIZE,
  columnMask,
  lowestBit,
  occupiedRow,
  stateInBlock,
  type Block,
} from '../../core/cells/block.ts';
import { DEAD, type Cell, type Point, type State } from '../../core/cells/cell.ts';
import { boundsOf, countBlocks, visitBlocks, type Cells } from '../../core/cells/cells.ts';
import { LimitError } from '../../core/errors.ts';
import { EMPTY_BOX, middleOf, type Box } from '../../core/geometry/box.ts';
import { firstOf, isOnBoard, type Topology } from '../../core/geometry/topology.ts';
import { keepOnBoard } from '../../core/geometry/keep-on-board.ts';
import type { LargerThanLifeRule } from '../../core/rules/rule.ts';
import type { Engine, SampleRegion, Samples } from '../engine.ts';
import { overBudget } from '../kernel.ts';
import { alignRegion } from '../sample-region.ts';
import { areaAround, overlapOf, squareAt, type Area } from './area.ts';
import { Board } from './board.ts';
import type { Exports } from './exports.ts';
import type { Program } from './program.ts';
import { Schedule } from './schedule.ts';
import { Stepper } from './stepper.ts';
import { Survey } from './survey.ts';
import type { TileStore } from './tile-store.ts';

/** How far from the origin cells may be put. No run is long enough to take them past 2^53. */
const REACH = 2 ** 40;
/** More than edits on both sides of the origin can span, so that whatever was made loads again. */
const HELD = 4 * REACH;

/** Steps the parts of the board that change, with running sums: see docs/engines.md. */
export class LargerThanLifeEngine implements Engine {
  readonly name = 'tiles';
  generation = 0n;

  private readonly tiles: TileStore;
  private readonly survey: Survey;
  private readonly schedule: Schedule;
  /** Where the tiles' 0,0 lies on the board. */
  private origin: Point = { x: 0n, y: 0n };

  constructor(
    kernel: Exports,
    readonly simd: boolean,
    readonly rule: LargerThanLifeRule,
    program: Program,
    readonly topology: Topology,
    private readonly budgetBytes: number,
  ) {
    const board = new Board(topology, rule.range);
    const stepper = new Stepper(kernel, rule, program, board, budgetBytes);
    this.tiles = stepper.tiles;
    this.survey = new Survey(kernel, this.tiles, rule.states);
    this.schedule = new Schedule(stepper, this.survey, rule.range);
  }

  private get parity(): number {
    return Number(this.generation & 1n);
  }

  advance(generations: bigint, budgetMs = Infinity): bigint {
    const start = this.generation;
    const goal = start + generations;
    const deadline = performance.now() + budgetMs;
    while (this.generation < goal) {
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
    [this.origin, this.generation] = [origin, generation];
    visitBlocks(cells, origin, (block, x, y) => this.writeBlock(block, x, y));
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

  private writeBlock(block: Block, x: number, y: number): void {
    const { tiles, parity } = this;
    tiles.visitPlaces(squareAt(x, y, BLOCK_SIZE), (column, row) => {
      const [left, top] = [column * tiles.side, row * tiles.side];
      const place = squareAt(left - x, top - y, tiles.side);
      if (!hasCellsIn(block, place)) return;
      tiles.cover(squareAt(left, top, 1), (tile) => {
        const corner = tiles.addressOf(tile, parity, x, y);
        visitRows(block, place, (at, occupied) => {
          for (let bits = occupied; bits; bits &= bits - 1) {
            const bit = lowestBit(bits);
            tiles.bytes[corner + at * tiles.side + bit] = stateInBlock(block, bit, at);
          }
        });
        this.schedule.noteWritten(tile, overlapOf(tile, squareAt(x, y, BLOCK_SIZE))!, parity);
      });
    });
  }

  edit(cells: Iterable<Cell>): void {
    const { tiles, parity } = this;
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

  snapshot(): Cells {
    return this.survey.cells(this.parity, this.origin);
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

/** Visits the rows of a block within an area, which counts from the block's top left. */
function visitRows(block: Block, area: Area, visit: (row: number, occupied: number) => void): void {
  const mask = columnMask(Math.max(area.left, 0), Math.min(area.right, BLOCK_SIZE));
  for (let row = Math.max(area.top, 0); row < Math.min(area.bottom, BLOCK_SIZE); row++) {
    visit(row, occupiedRow(block, row) & mask);
  }
}

function hasCellsIn(block: Block, area: Area): boolean {
  let any = 0;
  visitRows(block, area, (_, occupied) => (any |= occupied));
  return any !== 0;
}

function outOfReach(): LimitError {
  return new LimitError('under Larger than Life, cells lie at most 2^40 apart');
}
