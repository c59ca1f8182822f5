import { BLOCK_SIZE, planesFor } from '../../core/cells/block.ts';
import type { Cell, Point } from '../../core/cells/cell.ts';
import { boundsOf, countBlocks, visitBlocksInSlices, type Cells } from '../../core/cells/cells.ts';
import { BudgetError, LimitError } from '../../core/errors.ts';
import { contains, isWithin, type Box } from '../../core/geometry/box.ts';
import { keepOnBoard } from '../../core/geometry/keep-on-board.ts';
import { isOnBoard, type Topology } from '../../core/geometry/topology.ts';
import type { Rulestring } from '../../core/rules/rule-notation.ts';
import { allAtOnce, type Sliced } from '../../core/sliced.ts';
import { placeOnGrid } from '../block-grid.ts';
import { overBudget, SharedBlock, type AnyKernel } from '../kernel.ts';
import { Packer } from '../packer.ts';
import { describeBoard } from './describe-board.ts';
import type { TilesExports } from './exports.ts';
import { HeldCells } from './held-cells.ts';
import { packTiles } from './pack-tiles.ts';
import { GENERATIONS_PER_CHECK, NUMBERED, originFor, outOfReach, REACH } from './reach.ts';
import { streamBlocks } from './stream-blocks.ts';
import { TilesGrid } from './tiles-grid.ts';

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

/** Gets cells into a tiles kernel and out again, within its budget. Its methods are those of `Engine`. */
export class TilesStore {
  readonly kernel: TilesExports;
  readonly grid: TilesGrid;
  generation = 0n;
  /** Where the kernel's 0,0 lies on the board. */
  origin: Point = { x: 0n, y: 0n };
  /** Before this generation, no cell can be out of reach. */
  nextReachCheck = 0n;

  private readonly topology: Topology;
  private readonly planes: number;
  private readonly shared: SharedBlock;
  /**
   * The present generation is always whole, but the record of what is awake is so only if `ready`.
   * Otherwise there was no room to step: there is still none if it is `full`, and if it is `untried`,
   * writing the cells anew may find some.
   */
  private condition: 'ready' | 'full' | 'untried' = 'ready';
  private readonly packer = new Packer(() => packTiles(this.kernel, this.shared, this.origin));
  private readonly held = new HeldCells();

  /** @param holdingBytes what cells may take that are loaded, but have no room to step. */
  constructor(
    kernel: AnyKernel<TilesExports>,
    { rule, topology }: Rulestring,
    private readonly budgetBytes: number,
    private readonly holdingBytes: number,
  ) {
    this.kernel = kernel.start(rule, budgetBytes * (1 - SHARE_FOR_EDITS), {
      outOfMemory: () => {
        this.condition = 'full';
        throw overBudget(budgetBytes);
      },
    });
    this.topology = topology;
    this.planes = planesFor(rule.states);
    this.shared = new SharedBlock(this.kernel, this.planes);
    this.grid = new TilesGrid(this.kernel, this.shared, NUMBERED);
    describeBoard(this.kernel, topology);
  }

  /** Must come before the kernel steps. Says whether it is done, and throws if there is no room. */
  prepareToStep(budgetMs: number): boolean {
    if (this.condition === 'untried') {
      if (!this.prepareSnapshot(budgetMs)) return false;
      this.rewrite();
    }
    if (this.condition !== 'ready') throw overBudget(this.budgetBytes);
    this.packer.forget();
    return true;
  }

  noteStepped(generations: bigint): void {
    this.generation += generations;
    if (generations) this.grid.writes = 0;
  }

  private rewrite(): void {
    allAtOnce(this.write(this.contents()));
  }

  private contents(): Contents {
    const cells = this.snapshot();
    return { cells, bounds: boundsOf(cells), generation: this.generation, origin: this.origin };
  }

  fill(cells: Cells, generation: bigint): Sliced<void> {
    this.packer.forget();
    return this.write(this.contentsFor(cells, generation));
  }

  load(cells: Cells, generation: bigint): void {
    const contents = this.contentsFor(cells, generation);
    // Only writing tells for sure whether they fit, and by then the old cells are gone.
    const before = this.isSureToFit(contents.cells) ? undefined : this.contents();
    this.packer.forget();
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
    // The system may refuse more memory than the kernel already has.
    const room = Math.min(this.holdingBytes, this.kernel.memory.buffer.byteLength);
    return this.leastBytesFor(cells) * MOST_SPREAD < room || Boolean(this.held.originOf(cells));
  }

  private leastBytesFor(cells: Cells): number {
    return Number(countBlocks(cells)) * this.kernel.blockBytes();
  }

  /** Stepping needs the tiles around the cells too. Without room for those, they are just held. */
  private *write({ cells, bounds, generation, origin }: Contents): Sliced<void> {
    const parity = Number(generation & 1n);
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
    this.held.note(cells, origin);
  }

  private *writeBlocks(cells: Cells): Sliced<void> {
    if (yield* streamBlocks(this.kernel, cells, this.origin, this.planes)) return;
    yield* visitBlocksInSlices(cells, this.origin, (block, x, y) => {
      this.shared.fillFrom(block);
      this.kernel.writeBlock(x, y, BLOCK_SIZE);
    });
  }

  edit(cells: Iterable<Cell>): void {
    const edits = [...cells].filter((cell) => isOnBoard(this.topology, cell));
    this.change(() => {
      for (const cell of edits) {
        const local = { x: cell.x - this.origin.x, y: cell.y - this.origin.y };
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
    this.packer.forget();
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

  snapshot(): Cells {
    return this.held.note(this.packer.cells(), this.origin);
  }

  prepareSnapshot(budgetMs: number): boolean {
    return this.packer.workFor(budgetMs);
  }
}
