import { min } from '../../core/bigints.ts';
import {
  BLOCK_SIZE,
  planesFor,
  stateInBlock,
  wholeBlocks,
  withinBlock,
} from '../../core/cells/block.ts';
import { DEAD, type Cell, type Point, type State } from '../../core/cells/cell.ts';
import { boundsOf, countBlocks, visitBlocksInSlices, type Cells } from '../../core/cells/cells.ts';
import { BudgetError, LimitError } from '../../core/errors.ts';
import {
  contains,
  EMPTY_BOX,
  encloses,
  isWithin,
  moveBox,
  type Box,
} from '../../core/geometry/box.ts';
import { seamsOf } from '../../core/geometry/seams.ts';
import { boardBox, isOnBoard, type Topology } from '../../core/geometry/topology.ts';
import { keepOnBoard } from '../../core/geometry/keep-on-board.ts';
import { imageOffsets } from '../../core/geometry/torus.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { allAtOnce, type Sliced } from '../../core/sliced.ts';
import { cellsInGrid, placeOnGrid } from '../block-grid.ts';
import { COST, type MeteredEngine } from '../effort.ts';
import type { SampleRegion, Samples } from '../engine.ts';
import { overBudget, SharedBlock, type AnyKernel } from '../kernel.ts';
import { Packer } from '../packer.ts';
import { alignRegion, samplesAt } from '../sample-region.ts';
import type { TilesExports } from './exports.ts';
import { HeldCells } from './held-cells.ts';
import { packTiles } from './pack-tiles.ts';
import { ENDLESS, GENERATIONS_PER_CHECK, NUMBERED, originFor, outOfReach, REACH } from './reach.ts';
import { streamBlocks } from './stream-blocks.ts';
import { TilesGrid } from './tiles-grid.ts';

/** How many tiles the kernel visits between looks at the clock: about a millisecond's worth. */
const WORK_PER_CALL = 8192;
/** About so many tiles stay in a processor's cache from one generation to the next. */
const CACHED_TILES = 4096;

/** Stepping leaves this share of the budget, so that a world which it has stopped can be edited. */
const SHARE_FOR_EDITS = 1 / 128;
/** Edits of fewer blocks than fill this share of the budget cannot have made much room. */
const SHARE_WORTH_A_REWRITE = 1 / 256;

/** A block may fall on four tiles of four blocks each, and the directory takes some room too. */
const MOST_SPREAD = 32;

/** What is written, and where. */
interface Contents {
  readonly cells: Cells;
  readonly bounds: Box;
  readonly generation: bigint;
  readonly origin: Point;
}

/** Steps every active part of the board, one generation at a time: see kernels/tiles. */
export class TilesEngine implements MeteredEngine {
  readonly name = 'tiles';
  readonly simd: boolean;
  readonly rule: Rule;
  readonly topology: Topology;
  generation = 0n;

  private readonly ruleCost: number;
  private readonly kernel: TilesExports;
  private readonly shared: SharedBlock;
  private readonly grid: TilesGrid;
  /** Where the kernel's 0,0 lies on the board. */
  private origin: Point = { x: 0n, y: 0n };
  private nextReachCheck = 0n;
  private uncachedVisits = 0;
  /**
   * The present generation is always whole, but the record of what is awake is so only if `ready`.
   * Otherwise there was no room to step: there is still none if it is `full`, and if it is `untried`,
   * writing the cells anew may find some.
   */
  private condition: 'ready' | 'full' | 'untried' = 'ready';
  /** The present cells, or the work on them. Everyone who asks shares one copy. */
  private packer?: Packer;
  private readonly held = new HeldCells();

  /** @param holdingBytes what cells may take that are loaded, but have no room to step. */
  constructor(
    kernel: AnyKernel<TilesExports>,
    { rule, topology, cells, generation }: Pattern,
    private readonly budgetBytes: number,
    private readonly holdingBytes = budgetBytes,
  ) {
    this.simd = kernel.simd;
    this.ruleCost = kernel.ruleCost(rule);
    this.rule = rule;
    this.topology = topology;
    this.kernel = kernel.start(rule, budgetBytes * (1 - SHARE_FOR_EDITS), {
      outOfMemory: () => {
        this.condition = 'full';
        throw overBudget(budgetBytes);
      },
    });
    this.shared = new SharedBlock(this.kernel, planesFor(rule.states));
    this.grid = new TilesGrid(this.kernel, this.shared, NUMBERED);
    this.describeBoard();
    allAtOnce(this.fill(cells, generation));
  }

  private describeBoard(): void {
    const { kernel, topology } = this;
    const board = boardBox(topology, ENDLESS);
    kernel.setBoard(...numbersOf(board));
    if (topology.kind === 'torus' && kernel.addImage) {
      for (const offset of imageOffsets(topology).slice(1)) kernel.addImage(...offset);
      return;
    }
    for (const { cells, image, step } of seamsOf(topology, board)) {
      kernel.addSeam(...numbersOf(cells), ...[image.x, image.y, step.x, step.y].map(Number));
    }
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
    if (generations <= 0n || !this.makeReady(budgetMs)) return 0n;
    this.packer = undefined;
    while (this.generation < goal) {
      if (this.kernel.isAllAsleep()) {
        this.generation = goal;
        this.kernel.setParity(Number(goal & 1n));
        break;
      }
      this.step(min(goal - this.generation, GENERATIONS_PER_CHECK));
      if (performance.now() >= deadline) break;
    }
    return this.generation - start;
  }

  private step(generations: bigint): void {
    if (this.generation >= this.nextReachCheck) {
      if (!encloses(REACH, this.kernelBounds())) throw outOfReach();
      this.nextReachCheck = this.generation + GENERATIONS_PER_CHECK;
    }
    const visited = this.kernel.tilesVisited();
    try {
      this.kernel.advance(Number(generations), WORK_PER_CALL);
    } finally {
      const done = this.kernel.generationsDone();
      this.generation += BigInt(done);
      if (done) this.grid.writes = 0;
      this.uncachedVisits += Math.max(
        this.kernel.tilesVisited() - visited - done * CACHED_TILES,
        0,
      );
    }
  }

  /** Says whether it is done. */
  private makeReady(budgetMs: number): boolean {
    if (this.condition === 'untried') {
      if (!this.prepareSnapshot(budgetMs)) return false;
      this.rewrite();
    }
    if (this.condition !== 'ready') throw overBudget(this.budgetBytes);
    return true;
  }

  private rewrite(): void {
    const contents = this.contents();
    const { packer } = this;
    allAtOnce(this.write(contents));
    this.packer = packer;
  }

  private contents(): Contents {
    const cells = this.snapshot();
    return { cells, bounds: boundsOf(cells), generation: this.generation, origin: this.origin };
  }

  fill(cells: Cells, generation: bigint): Sliced<void> {
    return this.write(this.contentsFor(cells, generation));
  }

  load(cells: Cells, generation: bigint): void {
    const contents = this.contentsFor(cells, generation);
    // Only writing tells for sure whether they fit, and by then the old cells are gone.
    const before = this.isSureToFit(contents.cells) ? undefined : this.contents();
    try {
      allAtOnce(this.write(contents));
    } catch (error) {
      if (before) allAtOnce(this.write(before));
      throw error;
    }
  }

  /** Refuses what plainly does not fit. */
  private contentsFor(all: Cells, generation: bigint): Contents {
    const cells = keepOnBoard(this.topology, all);
    const bounds = boundsOf(cells);
    const origin = this.held.originOf(cells) ?? originFor(this.topology, cells, bounds);
    if (this.leastBytesFor(cells) > this.budgetBytes) throw overBudget(this.budgetBytes);
    return { cells, bounds, generation, origin };
  }

  private isSureToFit(cells: Cells): boolean {
    const isSmall = this.leastBytesFor(cells) * MOST_SPREAD < this.holdingBytes;
    return isSmall || Boolean(this.held.originOf(cells));
  }

  private leastBytesFor(cells: Cells): number {
    return Number(countBlocks(cells)) * this.kernel.blockBytes();
  }

  /** Stepping needs the tiles around the cells too. Without room for those, they are just held. */
  private *write({ cells, bounds, generation, origin }: Contents): Sliced<void> {
    const parity = Number(generation & 1n);
    this.packer = undefined;
    this.grid.writes = 0;
    this.origin = origin;
    this.generation = generation;
    this.nextReachCheck =
      generation + (isWithin(REACH, origin, bounds) ? GENERATIONS_PER_CHECK : 0n);
    try {
      this.kernel.clear(parity);
      yield* this.writeBlocks(cells);
      this.condition = 'ready';
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.kernel.clear(parity);
      this.kernel.holdOnly(this.holdingBytes);
      this.condition = 'full';
      yield* this.writeBlocks(cells);
    }
  }

  private *writeBlocks(cells: Cells): Sliced<void> {
    if (yield* streamBlocks(this.kernel, cells, this.origin, planesFor(this.rule.states))) return;
    yield* visitBlocksInSlices(cells, this.origin, (block, x, y) => {
      this.shared.fillFrom(block);
      this.kernel.writeBlock(x, y, BLOCK_SIZE);
    });
  }

  edit(cells: Iterable<Cell>): void {
    const edits = [...cells].filter((cell) => isOnBoard(this.topology, cell));
    this.change(() => {
      for (const cell of edits) {
        const local = this.toKernel(cell);
        if (!contains(REACH, local)) throw outOfReach();
        this.grid.writeCell(Number(local.x), Number(local.y), cell.state);
      }
    });
  }

  place(cells: Cells, clear?: Box): void {
    if (!isWithin(REACH, this.origin, boundsOf(cells))) throw outOfReach();
    if (this.leastBytesFor(cells) > this.budgetBytes) throw overBudget(this.budgetBytes);
    this.change(() => placeOnGrid(this.grid, this.origin, cells, clear));
  }

  /** An edit that runs out of room is made again from its start, with more. */
  private change(write: () => void): void {
    if (this.tryChange(write)) return;
    this.rewrite();
    if (!this.tryChange(write)) throw overBudget(this.budgetBytes);
  }

  private tryChange(write: () => void): boolean {
    const wasReady = this.condition === 'ready';
    // Edits keep to the budget, so that what they leave can be loaded in its turn.
    if (!wasReady) this.kernel.holdOnly(this.budgetBytes);
    this.packer = undefined;
    try {
      write();
    } catch (error) {
      if (!(error instanceof BudgetError)) throw error;
      if (!wasReady || !this.tryChange(write)) return false;
      // Only stepping frees the tiles that have emptied, and it has had no turn.
      this.condition = 'untried';
    }
    const editedBytes = this.grid.writes * this.kernel.blockBytes();
    if (!wasReady && editedBytes > SHARE_WORTH_A_REWRITE * this.budgetBytes) {
      this.condition = 'untried';
    }
    return true;
  }

  cellsIn(box: Box): Cells {
    return allAtOnce(cellsInGrid(this.grid, this.origin, box));
  }

  stateAt(point: Point): State {
    const local = this.toKernel(point);
    if (!contains(NUMBERED, local)) return DEAD;
    this.kernel.readBlock(Number(wholeBlocks(local.x)), Number(wholeBlocks(local.y)));
    return stateInBlock(this.shared.rows, withinBlock(local.x), withinBlock(local.y));
  }

  population(): bigint {
    return BigInt(this.kernel.population());
  }

  bounds(): Box {
    return moveBox(this.kernelBounds(), this.origin.x, this.origin.y);
  }

  private kernelBounds(): Box {
    const edges = new Float64Array(this.kernel.memory.buffer, this.kernel.bounds(), 4);
    if (edges[0] === Infinity) return EMPTY_BOX;
    const [x, y, right, bottom] = Array.from(edges, BigInt) as [bigint, bigint, bigint, bigint];
    return { x, y, width: right - x, height: bottom - y };
  }

  snapshot(): Cells {
    return this.held.note(this.presentPacker().cells(), this.origin);
  }

  prepareSnapshot(budgetMs: number): boolean {
    return this.presentPacker().workFor(budgetMs);
  }

  private presentPacker(): Packer {
    return (this.packer ??= new Packer(() => packTiles(this.kernel, this.shared, this.origin)));
  }

  sample(region: SampleRegion): Samples {
    const { column, row, ...aligned } = alignRegion(region, this.origin);
    const { level, columns, rows } = aligned;
    const near = (at: bigint): number => Math.min(Math.max(Number(at), -(2 ** 50)), 2 ** 50);
    const address = this.kernel.sample(near(column), near(row), level, columns, rows) >>> 0;
    return samplesAt(this.kernel.memory, address, aligned, this.rule);
  }

  private toKernel({ x, y }: Point): Point {
    return { x: x - this.origin.x, y: y - this.origin.y };
  }
}

function numbersOf({ x, y, width, height }: Box): [number, number, number, number] {
  return [Number(x), Number(y), Number(width), Number(height)];
}
