import { min } from '../../core/bigints.ts';
import { stateInBlock, wholeBlocks, withinBlock } from '../../core/cells/block.ts';
import { DEAD, type Cell, type Point, type State } from '../../core/cells/cell.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { contains, EMPTY_BOX, isWithin, moveBox, type Box } from '../../core/geometry/box.ts';
import type { Topology } from '../../core/geometry/topology.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { allAtOnce, type Sliced } from '../../core/sliced.ts';
import { cellsInGrid } from '../block-grid.ts';
import { COST, type MeteredEngine } from '../effort.ts';
import type { SampleRegion, Samples } from '../engine.ts';
import type { AnyKernel } from '../kernel.ts';
import { alignRegion, samplesAt } from '../sample-region.ts';
import type { TilesExports } from './exports.ts';
import { GENERATIONS_PER_CHECK, NUMBERED, outOfReach, REACH } from './reach.ts';
import { TilesStore } from './tiles-store.ts';

/** How many tiles the kernel visits between looks at the clock: about a millisecond's worth. */
const WORK_PER_CALL = 8192;
/** About so many tiles stay in a processor's cache from one generation to the next. */
const CACHED_TILES = 4096;

/** Steps every active part of the board, one generation at a time: see kernels/tiles. */
export class TilesEngine implements MeteredEngine {
  readonly name = 'tiles';
  readonly simd: boolean;
  readonly rule: Rule;
  readonly topology: Topology;

  private readonly ruleCost: number;
  private readonly store: TilesStore;
  private readonly kernel: TilesExports;
  private uncachedVisits = 0;

  /** @param holdingBytes what cells may take that are loaded, but have no room to step. */
  constructor(
    kernel: AnyKernel<TilesExports>,
    pattern: Pattern,
    budgetBytes: number,
    holdingBytes = budgetBytes,
  ) {
    ({ rule: this.rule, topology: this.topology } = pattern);
    this.simd = kernel.simd;
    this.ruleCost = kernel.ruleCost(this.rule);
    this.store = new TilesStore(kernel, pattern, budgetBytes, holdingBytes);
    this.kernel = this.store.kernel;
    allAtOnce(this.fill(pattern.cells, pattern.generation));
  }

  get generation(): bigint {
    return this.store.generation;
  }

  get bytes(): number {
    return this.kernel.memory.buffer.byteLength;
  }

  get effort(): number {
    const words = this.kernel.wordsStepped() * this.ruleCost;
    const visits = this.kernel.tilesVisited() * COST.tile + this.uncachedVisits * COST.uncachedTile;
    return words * COST.word + visits;
  }

  advance(generations: bigint, budgetMs = Infinity): bigint {
    const start = this.generation;
    const goal = start + generations;
    const deadline = performance.now() + budgetMs;
    if (generations <= 0n || !this.store.prepareToStep(budgetMs)) return 0n;
    while (this.generation < goal) {
      if (this.kernel.isAllAsleep()) {
        this.store.noteStepped(goal - this.generation);
        this.kernel.setParity(Number(goal & 1n));
        break;
      }
      this.step(min(goal - this.generation, GENERATIONS_PER_CHECK));
      if (performance.now() >= deadline) break;
    }
    return this.generation - start;
  }

  private step(generations: bigint): void {
    const { kernel, store } = this;
    if (this.generation >= store.nextReachCheck) {
      if (!isWithin(REACH, store.origin, this.bounds())) throw outOfReach();
      store.nextReachCheck = this.generation + GENERATIONS_PER_CHECK;
    }
    const visited = kernel.tilesVisited();
    try {
      kernel.advance(Number(generations), WORK_PER_CALL);
    } finally {
      const done = kernel.generationsDone();
      store.noteStepped(BigInt(done));
      this.uncachedVisits += Math.max(kernel.tilesVisited() - visited - done * CACHED_TILES, 0);
    }
  }

  fill(cells: Cells, generation: bigint): Sliced<void> {
    return this.store.fill(cells, generation);
  }

  load(cells: Cells, generation: bigint): void {
    this.store.load(cells, generation);
  }

  edit(cells: Iterable<Cell>): void {
    this.store.edit(cells);
  }

  place(cells: Cells, clear?: Box): void {
    this.store.place(cells, clear);
  }

  snapshot(): Cells {
    return this.store.snapshot();
  }

  prepareSnapshot(budgetMs: number): boolean {
    return this.store.prepareSnapshot(budgetMs);
  }

  cellsIn(box: Box): Cells {
    return allAtOnce(cellsInGrid(this.store.grid, this.store.origin, box));
  }

  stateAt(point: Point): State {
    const { grid, origin } = this.store;
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    if (!contains(NUMBERED, { x, y })) return DEAD;
    const block = grid.read(Number(wholeBlocks(x)), Number(wholeBlocks(y)));
    return stateInBlock(block, withinBlock(x), withinBlock(y));
  }

  population(): bigint {
    return BigInt(this.kernel.population());
  }

  bounds(): Box {
    const edges = new Float64Array(this.kernel.memory.buffer, this.kernel.bounds(), 4);
    if (edges[0] === Infinity) return EMPTY_BOX;
    const [x, y, right, bottom] = Array.from(edges, BigInt) as [bigint, bigint, bigint, bigint];
    const { origin } = this.store;
    return moveBox({ x, y, width: right - x, height: bottom - y }, origin.x, origin.y);
  }

  sample(region: SampleRegion): Samples {
    const { column, row, ...aligned } = alignRegion(region, this.store.origin);
    const { level, columns, rows } = aligned;
    const near = (at: bigint): number => Math.min(Math.max(Number(at), -(2 ** 50)), 2 ** 50);
    const address = this.kernel.sample(near(column), near(row), level, columns, rows) >>> 0;
    return samplesAt(this.kernel.memory, address, aligned, this.rule);
  }
}
