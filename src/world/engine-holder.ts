import type { Point, State } from '../core/cells/cell.ts';
import { moveCells, NO_CELLS, type Cells } from '../core/cells/cells.ts';
import { packedOf } from '../core/cells/packed-tree.ts';
import { BudgetError, LimitError } from '../core/errors.ts';
import { noteDiscarded } from '../core/garbage.ts';
import type { Box } from '../core/geometry/box.ts';
import { keepOnBoard } from '../core/geometry/keep-on-board.ts';
import type { Topology } from '../core/geometry/topology.ts';
import { MEGABYTE } from '../core/limits.ts';
import { createPattern, type Pattern } from '../core/pattern.ts';
import { sameRule, sameRulestring } from '../core/rules/rule-source.ts';
import type { Rule } from '../core/rules/rule.ts';
import { Resumable, type Sliced } from '../core/sliced.ts';
import { chooseEngine } from '../engines/choose-engine.ts';
import type { Engine, SampleRegion, Samples } from '../engines/engine.ts';
import type { CreateEngine, EngineName } from '../engines/engines.ts';
import { cellsThatFit, rewritten } from './rewrites.ts';
import { likeRuleIn, type Edit } from './timeline/edit.ts';

/** Fewer cells are packed again, since an engine writes equal blocks once and a file's reader may not. */
const SLOW_TO_PACK = 8 * MEGABYTE;

/** The cells at the present generation, with no way to change them. */
export type ReadonlyEngine = Pick<
  EngineHolder,
  | 'rule'
  | 'topology'
  | 'generation'
  | 'bytes'
  | 'status'
  | 'pattern'
  | 'bounds'
  | 'stateAt'
  | 'cellsIn'
  | 'sample'
>;

export interface EngineStatus {
  /** The algorithm at work. */
  readonly name: string;
  readonly simd: boolean;
  readonly choice?: EngineName;
}

/** An engine, which is replaced when it no longer suits the rule, the board or the user's choice. */
export class EngineHolder {
  private engine: Engine;
  private roomy = false;
  /** The present population: counting a large world takes as long as stepping it. */
  private counted?: bigint;
  /** The present cells, if they are many, and as they were loaded. */
  private loaded?: Cells;
  /** A rule that is not yet the engine's. Only stepping needs it, so it gets its own engine then. */
  private newRule?: Rule;
  /** The engine of the rule before answers until that is made, and any change starts it anew. */
  private readonly move = new Resumable(() => this.moveToNewRule());

  constructor(
    pattern: Pattern,
    private readonly createEngine: CreateEngine,
    private choice: EngineName = 'auto',
  ) {
    this.engine = this.engineFor(pattern);
    this.loaded = packedCellsOf(pattern);
  }

  /** For other cells, with the same choice of engine. */
  another(pattern: Pattern): EngineHolder {
    return new EngineHolder(pattern, this.createEngine, this.choice);
  }

  get rule(): Rule {
    return this.newRule ?? this.engine.rule;
  }

  get topology(): Topology {
    return this.engine.topology;
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  get bytes(): number {
    return this.engine.bytes;
  }

  status(): EngineStatus {
    return { name: this.engine.name, simd: this.engine.simd, choice: this.choice };
  }

  population(): bigint {
    return (this.counted ??= this.engine.population());
  }

  bounds(): Box {
    return this.engine.bounds();
  }

  stateAt(point: Point): State {
    return this.engine.stateAt(point);
  }

  cellsIn(box: Box): Cells {
    return this.engine.cellsIn(box);
  }

  sample(region: SampleRegion): Samples {
    return this.engine.sample(region);
  }

  pattern(): Pattern {
    const { rule, topology, generation } = this;
    // A copy, so that what its reader unpacks is not held here.
    const cells = this.loaded ? moveCells(this.loaded, 0n, 0n) : this.engine.snapshot();
    return createPattern({ rule, topology, generation, cells });
  }

  prepareSnapshot(budgetMs: number): boolean {
    return Boolean(this.loaded) || (this.engine.prepareSnapshot?.(budgetMs) ?? true);
  }

  load(pattern: Pattern): void {
    this.move.drop();
    if (!this.tryLoading(pattern)) this.replaceEngine(pattern);
    this.counted = this.newRule = undefined;
    this.loaded = packedCellsOf(pattern);
  }

  private tryLoading(pattern: Pattern): boolean {
    if (!sameRulestring(pattern, this.engine)) return false;
    try {
      this.engine.load(pattern.cells, pattern.generation);
      return true;
    } catch (error) {
      // A saved world's past may be larger than its present, and a new engine may get more room.
      if (error instanceof BudgetError) return false;
      throw error;
    }
  }

  edit(edit: Edit): void {
    this.move.drop();
    const rule = likeRuleIn(edit, this.rule);
    if (rule) return void (this.newRule = sameRule(rule, this.engine.rule) ? undefined : rule);
    if (edit.type !== 'draw' && edit.type !== 'place') {
      return this.load(rewritten(this.pattern(), edit));
    }
    this.counted = this.loaded = undefined;
    if (edit.type === 'draw') return this.engine.edit(edit.cells);
    try {
      this.engine.place(cellsThatFit(this, edit.cells), edit.clear);
    } catch (error) {
      // A new engine has its reach around the cells, and may get more room.
      if (!(error instanceof LimitError)) throw error;
      this.replaceEngine(rewritten(this.pattern(), edit));
    }
  }

  /** @param reached how far the world has been before, perhaps on a device with more memory. */
  advance(generations: bigint, budgetMs: number, reached: bigint): void {
    try {
      if (this.newRule) this.move.workUntil(performance.now() + budgetMs);
      else this.advanceEngine(generations, budgetMs);
    } catch (error) {
      if (!(error instanceof BudgetError) || this.roomy || this.generation >= reached) throw error;
      this.roomy = true;
      this.replaceEngine(this.pattern());
    }
  }

  private advanceEngine(generations: bigint, budgetMs: number): void {
    const before = this.generation;
    try {
      this.engine.advance(generations, budgetMs);
    } finally {
      if (this.generation !== before) this.counted = this.loaded = undefined;
    }
  }

  private *moveToNewRule(): Sliced<void> {
    while (!this.prepareSnapshot(0)) yield;
    const pattern = this.pattern();
    const engine = this.engineFor({ ...pattern, cells: NO_CELLS });
    try {
      yield* engine.fill!(pattern.cells, pattern.generation);
      this.useEngine(engine);
    } catch (error) {
      // One that is made with its cells may get more room.
      if (!(error instanceof LimitError)) throw error;
      this.replaceEngine(pattern);
    }
  }

  choose(choice: EngineName): void {
    if (choice === this.choice) return;
    this.move.drop();
    this.replaceEngine(this.pattern(), choice);
    this.choice = choice;
  }

  private replaceEngine(pattern: Pattern, choice?: EngineName): void {
    this.useEngine(this.engineFor(pattern, choice));
  }

  private useEngine(engine: Engine): void {
    noteDiscarded(this.engine);
    this.engine = engine;
    this.newRule = undefined;
  }

  private engineFor(pattern: Pattern, choice = this.choice): Engine {
    return this.createEngine(pattern, { engine: chooseEngine(choice, pattern), roomy: this.roomy });
  }
}

function packedCellsOf({ topology, cells }: Pattern): Cells | undefined {
  const packed = packedOf(keepOnBoard(topology, cells));
  return packed && packed.words.byteLength > SLOW_TO_PACK ? packed.at(cells) : undefined;
}
