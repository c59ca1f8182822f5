import { min } from '../../core/bigints.ts';
import type { Cell, Point, State } from '../../core/cells/cell.ts';
import { countBlocks, type Cells } from '../../core/cells/cells.ts';
import { packTree } from '../../core/cells/packed-cells.ts';
import { LimitError } from '../../core/errors.ts';
import { noteDiscarded } from '../../core/garbage.ts';
import type { Box } from '../../core/geometry/box.ts';
import type { Topology } from '../../core/geometry/topology.ts';
import { MEGABYTE } from '../../core/limits.ts';
import { createPattern, type Pattern } from '../../core/pattern.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { allAtOnce, Resumable, type Sliced } from '../../core/sliced.ts';
import type { MeteredEngine } from '../effort.ts';
import type { Algorithm, Engine, SampleRegion, Samples } from '../engine.ts';
import type { EngineSelector } from './engine-selector.ts';

/** `holding` makes tiles that may pass the budget to hold their cells: the last resort of a load. */
export type EngineFactories = Record<Algorithm | 'holding', (pattern: Pattern) => MeteredEngine>;

/** How long an engine runs before the selector looks again. */
const SLICE_MS = 1;
/** More blocks than this start as a tree: listing them all would be slow, if it fitted at all. */
const MAX_STARTING_BLOCKS = 2 ** 16;

/** Where memory is tight, more distinct blocks than pack into this may soon be too many to move back. */
const LARGEST_TIGHT_TRIAL = 4 * MEGABYTE;

const OTHER: Record<Algorithm, Algorithm> = { tiles: 'hashlife', hashlife: 'tiles' };

/** Runs on whichever engine suits the pattern and the step, and holds both only during a move. */
export class AutoEngine implements Engine {
  readonly rule: Rule;
  readonly topology: Topology;
  name: Algorithm = 'tiles';
  private engine!: MeteredEngine;
  /** The engine that last ran out of room for these cells. */
  private outgrown?: Algorithm;
  /** Why the present engine cannot go on, until the other has been tried. */
  private failure?: LimitError;
  /** A move that is under way. The present engine answers until it is done, and any change ends it. */
  private readonly move = new Resumable(() => this.dueMove());
  /** How many generations are left of the present job. */
  private ahead = 0;
  /** Where HashLife is heading. It stays until it is reached, so that a cut descent can go on. */
  private legEnd?: bigint;
  /** For the cells that were last loaded, once they run. */
  private selector?: EngineSelector;
  private loadedBlocks = 0;

  /** @param createSelector gives nothing while there is no HashLife to choose. */
  constructor(
    private readonly factories: EngineFactories,
    { rule, topology, cells, generation }: Pattern,
    private readonly createSelector: () => EngineSelector | undefined,
    private readonly movingBytes = Infinity,
  ) {
    this.rule = rule;
    this.topology = topology;
    this.load(cells, generation);
  }

  get simd(): boolean {
    return this.engine.simd;
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  get bytes(): number {
    return this.engine.bytes;
  }

  advance(generations: bigint, budgetMs = Infinity): bigint {
    const start = this.generation;
    const goal = start + generations;
    const deadline = performance.now() + budgetMs;
    if (!this.selector) {
      this.selector = this.createSelector();
      this.selector?.reset(this.loadedBlocks);
    }
    while (this.generation < goal) {
      this.ahead = Number(goal - this.generation);
      // A move takes as many slices as the world is large.
      if (!this.move.workUntil(deadline).done) break;
      try {
        this.runSlice(goal);
      } catch (error) {
        this.failure = this.toRetry(error);
      }
      if (performance.now() >= deadline) break;
    }
    if (this.generation === goal) this.selector?.endJob();
    return this.generation - start;
  }

  private runSlice(goal: bigint): void {
    const { effort, generation } = this.engine;
    const done = this.engine.advance(this.nextStop(goal) - generation, SLICE_MS);
    this.selector?.record(this.name, Number(done), this.engine.effort - effort);
  }

  private nextStop(goal: bigint): bigint {
    const { generation, selector } = this;
    if (this.name === 'tiles' || this.outgrown || !selector) return goal;
    if (this.legEnd === undefined || this.legEnd <= generation) {
      const leg = selector.leg(Number(goal - generation));
      this.legEnd = leg < goal - generation ? generation + BigInt(leg) : goal;
    }
    return min(this.legEnd, goal);
  }

  private dueMove(): Sliced<void> | undefined {
    const { selector, failure, ahead: generations } = this;
    if (failure) return this.moveAfter(failure);
    if (this.outgrown || !selector?.wantsChange(this.name, generations)) return undefined;
    return this.weighMove(selector, generations);
  }

  private *weighMove(selector: EngineSelector, generations: number): Sliced<void> {
    const cells = yield* this.pack();
    selector.weigh(this.name, Number(countBlocks(cells)));
    if (!selector.wantsChange(this.name, generations)) return;
    if (!this.suitsOther(cells, LARGEST_TIGHT_TRIAL)) return selector.forgo(generations);
    yield* this.tryMove(OTHER[this.name], cells, this.generation);
  }

  /** What is too much for one engine may be easy for the other. */
  private *moveAfter(failure: LimitError): Sliced<void> {
    const cells = yield* this.pack();
    const [failed, other] = [this.name, OTHER[this.name]];
    const moved = this.suitsOther(cells) && (yield* this.tryMove(other, cells, this.generation));
    this.failure = undefined;
    this.outgrown = moved ? failed : other;
    if (!moved) throw failure;
  }

  /** Any other error is thrown again. */
  private toRetry(error: unknown): LimitError {
    if (!(error instanceof LimitError) || this.outgrown) throw error;
    return error;
  }

  private *pack(): Sliced<Cells> {
    while (!this.prepareSnapshot(0)) yield;
    return this.snapshot();
  }

  private suitsOther(cells: Cells, mostBytes?: number): boolean {
    return this.name === 'hashlife' || this.suitsHashLife(cells, mostBytes);
  }

  /** Cells that repeat too little would fill its table, while tiles still hold their own memory. */
  private suitsHashLife(cells: Cells, mostBytes = Infinity): boolean {
    return !this.isTight || packTree(cells).byteLength <= Math.min(this.movingBytes, mostBytes);
  }

  private get isTight(): boolean {
    return this.movingBytes < Infinity;
  }

  /** Says whether the cells fitted. */
  private *tryMove(name: Algorithm, cells: Cells, generation: bigint): Sliced<boolean> {
    try {
      yield* this.moveTo(name, cells, generation);
      return true;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.outgrown = name;
      return false;
    }
  }

  private *moveTo(name: keyof EngineFactories, cells: Cells, generation: bigint): Sliced<void> {
    if (this.engine?.name === name) {
      this.engine.load(cells, generation);
    } else {
      let other = this.factories[name](createPattern({ rule: this.rule }));
      try {
        yield* other.fill(cells, generation);
        [this.engine, other] = [other, this.engine];
      } finally {
        if (other && this.isTight) noteDiscarded(other);
      }
    }
    this.name = name === 'holding' ? 'tiles' : name;
    this.legEnd = undefined;
  }

  load(cells: Cells, generation: bigint): void {
    allAtOnce(this.take(cells, generation));
  }

  fill(cells: Cells, generation: bigint): Sliced<void> {
    // Only a new engine takes its cells in slices.
    this.engine = undefined!;
    return this.take(cells, generation);
  }

  private *take(cells: Cells, generation: bigint): Sliced<void> {
    const blocks = Number(countBlocks(cells));
    this.outgrown = this.failure = undefined;
    this.move.drop();
    const onTiles = yield* this.startsOnTiles(cells, blocks, generation);
    if (!onTiles) yield* this.moveToHashLife(cells, generation);
    this.selector = undefined;
    this.loadedBlocks = blocks;
  }

  private *startsOnTiles(cells: Cells, blocks: number, generation: bigint): Sliced<boolean> {
    const isLarge = blocks > MAX_STARTING_BLOCKS;
    if (isLarge && this.suitsHashLife(cells)) return false;
    if (isLarge && this.engine?.name !== 'tiles') return yield* this.tryHolding(cells, generation);
    return yield* this.tryMove('tiles', cells, generation);
  }

  private *moveToHashLife(cells: Cells, generation: bigint): Sliced<void> {
    try {
      yield* this.moveTo('hashlife', cells, generation);
    } catch (error) {
      // If nothing takes the cells, HashLife's reason is the true one, as it reaches furthest.
      const isHeld = error instanceof LimitError && (yield* this.tryHolding(cells, generation));
      if (!isHeld) throw error;
      this.outgrown = 'hashlife';
    }
  }

  private *tryHolding(cells: Cells, generation: bigint): Sliced<boolean> {
    try {
      yield* this.moveTo('holding', cells, generation);
      return true;
    } catch (error) {
      if (error instanceof LimitError) return false;
      throw error;
    }
  }

  edit(cells: Iterable<Cell>): void {
    const edits = [...cells];
    this.change(() => this.engine.edit(edits));
  }

  place(cells: Cells, clear?: Box): void {
    // What was too much for an engine may not be, once some of it is gone.
    if (clear) this.outgrown = undefined;
    this.change(() => this.engine.place(cells, clear));
    // What was learnt of a world says little once most of it is new.
    const blocks = Number(countBlocks(cells));
    if (blocks <= this.loadedBlocks) return;
    this.selector = undefined;
    this.loadedBlocks += blocks;
  }

  private change(edit: () => void): void {
    this.failure = undefined;
    this.move.drop();
    try {
      edit();
    } catch (error) {
      allAtOnce(this.moveAfter(this.toRetry(error)));
      edit();
    }
  }

  cellsIn(box: Box): Cells {
    return this.engine.cellsIn(box);
  }

  stateAt(point: Point): State {
    return this.engine.stateAt(point);
  }

  population(): bigint {
    return this.engine.population();
  }

  bounds(): Box {
    return this.engine.bounds();
  }

  snapshot(): Cells {
    return this.engine.snapshot();
  }

  prepareSnapshot(budgetMs: number): boolean {
    return this.engine.prepareSnapshot?.(budgetMs) ?? true;
  }

  sample(region: SampleRegion): Samples {
    return this.engine.sample(region);
  }
}
