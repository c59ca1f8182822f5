import { min } from '../../core/bigints.ts';
import {
  BLOCK_SIZE,
  planesFor,
  setInBlock,
  stateInBlock,
  wholeBlocks,
  withinBlock,
} from '../../core/cells/block.ts';
import { DEAD, type Cell, type Point, type State } from '../../core/cells/cell.ts';
import { boundsOf, countBlocks, visitBlocks, type Cells } from '../../core/cells/cells.ts';
import { BudgetError, LimitError } from '../../core/errors.ts';
import { contains, EMPTY_BOX, encloses, moveBox, type Box } from '../../core/geometry/box.ts';
import { seamsOf } from '../../core/geometry/seams.ts';
import { boardBox, isOnBoard, type Topology } from '../../core/geometry/topology.ts';
import { keepOnBoard } from '../../core/geometry/keep-on-board.ts';
import { imageOffsets } from '../../core/geometry/torus.ts';
import type { Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { COST, type MeteredEngine } from '../effort.ts';
import type { SampleRegion, Samples } from '../engine.ts';
import { overBudget, SharedBlock, type AnyKernel } from '../kernel.ts';
import { Packer } from '../packer.ts';
import { alignRegion, samplesAt } from '../sample-region.ts';
import type { TilesExports } from './exports.ts';
import { packTiles } from './pack-tiles.ts';
import { streamBlocks } from './stream-blocks.ts';

const around = (reach: bigint): Box => ({
  x: -reach,
  y: -reach,
  width: 2n * reach,
  height: 2n * reach,
});

/** Measured from the origin: where tiles have numbers, and where cells may be at a check. */
const NUMBERED = around(2n ** 36n);
const REACH = around(2n ** 35n);
/** How far cells can have got when a check stops them, and some to spare. */
const HELD = around(2n ** 35n + 2n ** 31n);
/** An unbounded side, as the kernel sees it: further than any tile. */
const ENDLESS = around(2n ** 40n);

/** How many generations may pass between looks at whether the cells are still in reach. */
const GENERATIONS_PER_CHECK = 2n ** 30n;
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
  generation = 0n;

  private readonly ruleCost: number;
  private readonly kernel: TilesExports;
  private readonly shared: SharedBlock;
  /** Where the kernel's 0,0 lies on the board. */
  private origin: Point = { x: 0n, y: 0n };
  private nextReachCheck = 0n;
  private uncachedVisits = 0;
  /**
   * The present generation is always whole, but the record of what is awake is so only if `ready`.
   * Otherwise memory ran out halfway, or the cells were written with no room to step.
   */
  private condition: 'ready' | 'interrupted' | 'holding' = 'ready';
  /** Since the cells were last written whole or stepped. Only then may another try find room. */
  private edited = false;
  /** The present cells, or the work on them. Everyone who asks shares one copy. */
  private packer?: Packer;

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
    this.kernel = kernel.start(rule, budgetBytes, {
      outOfMemory: () => {
        this.condition = 'interrupted';
        throw overBudget(budgetBytes);
      },
    });
    this.shared = new SharedBlock(this.kernel, planesFor(rule.states));
    this.describeBoard();
    this.load(cells, generation);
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
    if (generations <= 0n) return 0n;
    this.makeReady();
    this.packer = undefined;
    this.edited = false;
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
      this.uncachedVisits += Math.max(
        this.kernel.tilesVisited() - visited - done * CACHED_TILES,
        0,
      );
    }
  }

  private makeReady(): void {
    if (this.condition !== 'ready' && this.edited) this.rewrite();
    if (this.condition !== 'ready') throw overBudget(this.budgetBytes);
  }

  private rewrite(): void {
    const cells = this.snapshot();
    const { packer } = this;
    this.write(cells, this.generation, this.origin);
    this.packer = packer;
  }

  load(all: Cells, generation: bigint): void {
    const cells = keepOnBoard(this.topology, all);
    const bounds = boundsOf(cells);
    const origin = this.originFor(cells, bounds);
    const bytes = Number(countBlocks(cells)) * this.kernel.blockBytes();
    if (bytes > this.budgetBytes) throw overBudget(this.budgetBytes);
    // Only writing tells for sure whether they fit, and by then the old cells are gone.
    const before = [this.snapshot(), this.generation, this.origin] as const;
    try {
      this.write(cells, generation, origin, bounds);
    } catch (error) {
      this.write(...before);
      throw error;
    }
  }

  private originFor(cells: Cells, bounds: Box): Point {
    // The origin keeps to the cells' own blocks, so that a snapshot has the same ones.
    const middle = (start: bigint, side: bigint, corner: bigint): bigint =>
      corner + ((start + side / 2n - corner) & -BigInt(BLOCK_SIZE));
    const origin = {
      x: this.topology.width ? 0n : middle(bounds.x, bounds.width, cells.x),
      y: this.topology.height ? 0n : middle(bounds.y, bounds.height, cells.y),
    };
    if (!encloses(HELD, moveBox(bounds, -origin.x, -origin.y))) throw outOfReach();
    return origin;
  }

  /** Stepping needs the tiles around the cells too. Without room for those, they are just held. */
  private write(cells: Cells, generation: bigint, origin: Point, bounds = boundsOf(cells)): void {
    const parity = Number(generation & 1n);
    this.packer = undefined;
    this.edited = false;
    this.origin = origin;
    this.generation = generation;
    const inReach = encloses(REACH, moveBox(bounds, -origin.x, -origin.y));
    this.nextReachCheck = inReach ? generation + GENERATIONS_PER_CHECK : generation;
    try {
      this.kernel.clear(parity);
      this.writeBlocks(cells);
      this.condition = 'ready';
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.kernel.clear(parity);
      this.kernel.holdOnly(this.holdingBytes);
      this.writeBlocks(cells);
      // Edits keep to the budget, so that what they leave can be loaded in its turn.
      this.kernel.holdOnly(this.budgetBytes);
      this.condition = 'holding';
    }
  }

  private writeBlocks(cells: Cells): void {
    if (streamBlocks(this.kernel, cells, this.origin, planesFor(this.rule.states))) return;
    visitBlocks(cells, this.origin, (block, x, y) => {
      this.shared.fillFrom(block);
      this.kernel.writeBlock(x, y, BLOCK_SIZE);
    });
  }

  edit(cells: Iterable<Cell>): void {
    if (this.condition !== 'interrupted') return this.writeCells(cells);
    // Rewriting takes as long as the world is large, so it waits until an edit needs the room.
    const edits = [...cells];
    this.kernel.holdOnly(this.budgetBytes);
    try {
      this.writeCells(edits);
    } catch (error) {
      if (!(error instanceof BudgetError)) throw error;
      this.rewrite();
      this.writeCells(edits);
    }
  }

  private writeCells(cells: Iterable<Cell>): void {
    this.packer = undefined;
    this.edited = true;
    for (const cell of cells) {
      if (!isOnBoard(this.topology, cell)) continue;
      const local = this.toKernel(cell);
      if (!contains(REACH, local)) throw outOfReach();
      setInBlock(this.shared.rows, 1, 0, cell.state);
      this.kernel.writeBlock(Number(local.x), Number(local.y), 1);
    }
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
    return this.presentPacker().cells();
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

function outOfReach(): LimitError {
  return new LimitError('the tiles engine holds cells at most 2^36 apart');
}
