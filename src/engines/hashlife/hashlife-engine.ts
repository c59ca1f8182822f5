import { max, min } from '../../core/bigints.ts';
import { planesFor } from '../../core/cells/block.ts';
import type { Cell, Point, State } from '../../core/cells/cell.ts';
import type { Cells } from '../../core/cells/cells.ts';
import { crop } from '../../core/cells/crop.ts';
import { sideOf } from '../../core/cells/quadtree.ts';
import { treeBounds } from '../../core/cells/tree-bounds.ts';
import { EMPTY_BOX, type Box } from '../../core/geometry/box.ts';
import type { Topology } from '../../core/geometry/topology.ts';
import type { Pattern } from '../../core/pattern.ts';
import { strobes } from '../../core/rules/life-like.ts';
import type { Rule } from '../../core/rules/rule.ts';
import { allAtOnce, type Sliced } from '../../core/sliced.ts';
import { COST, type MeteredEngine } from '../effort.ts';
import type { SampleRegion, Samples } from '../engine.ts';
import { overBudget, type AnyKernel } from '../kernel.ts';
import { Packer } from '../packer.ts';
import type { HashLifeExports } from './exports.ts';
import { cornerOf, EMPTY, Forest, type Root } from './forest.ts';
import { HopPlan } from './hop-plan.ts';
import { populationOfRoot, samplesOfRoot } from './survey.ts';

/** Thrown through the kernel to cut a descent short. */
const OUT_OF_TIME = new Error('out of time');
const OUT_OF_SLOTS = new Error('out of slots');

/** Shares of the memory still in use after a collection. Above the first, batches are given up. */
const CROWDED = 0.6;
const FULL = 0.85;

const FIRST_STRIDE = 256n;

/** Leaps through time by remembering what each square becomes: see kernels/hashlife. */
export class HashLifeEngine implements MeteredEngine {
  readonly name = 'hashlife';
  readonly simd: boolean;
  readonly rule: Rule;
  readonly topology: Topology;
  generation = 0n;

  private readonly ruleCost: number;
  private readonly strobes: boolean;
  private readonly forest: Forest;
  private readonly plan: HopPlan;
  private root: Root = { node: EMPTY, level: 0, centre: { x: 0n, y: 0n } };
  private deadline = Infinity;
  private descents = 0;
  private batches = true;
  /**
   * A long way is taken in strides that double. That costs next to nothing, as the first half of
   * one long descent is the same work, and it gives whole generations to show and to stop at.
   */
  private strides = 0n;
  private readonly packer = new Packer(() => this.forest.cellsOf(this.root));

  constructor(
    kernel: AnyKernel<HashLifeExports>,
    { rule, topology, cells, generation }: Pattern,
    private readonly budgetBytes: number,
  ) {
    this.simd = kernel.simd;
    this.ruleCost = kernel.ruleCost(rule);
    this.strobes = rule.kind === 'life-like' && strobes(rule);
    this.rule = rule;
    this.topology = topology;
    const exports = kernel.start(rule, budgetBytes, {
      outOfMemory: () => {
        throw OUT_OF_SLOTS;
      },
      checkpoint: () => {
        if (performance.now() >= this.deadline) throw OUT_OF_TIME;
      },
    });
    this.forest = new Forest(exports, planesFor(rule.states));
    this.plan = new HopPlan(exports);
    allAtOnce(this.fill(cells, generation));
  }

  get bytes(): number {
    return this.forest.kernel.memory.buffer.byteLength;
  }

  get effort(): number {
    const { kernel } = this.forest;
    const blocks = kernel.blocksStepped() * (COST.blockWords * this.ruleCost + COST.blockLookup);
    return blocks + kernel.nodesWorkedOut() * COST.node + this.descents * COST.descent;
  }

  advance(generations: bigint, budgetMs = Infinity): bigint {
    const start = this.generation;
    const goal = start + generations;
    this.deadline = performance.now() + budgetMs;
    while (this.generation < goal) {
      this.packer.forget();
      const odd = this.strobes && this.generation % 2n !== 0n;
      const stride = odd ? 1n : min(goal - this.generation, max(this.strides, FIRST_STRIDE));
      try {
        this.root = this.after(stride, odd);
        this.generation += stride;
        this.strides += stride;
        this.forest.kernel.unpinAll();
      } catch (error) {
        if (error === OUT_OF_SLOTS) this.makeRoom();
        else if (error !== OUT_OF_TIME) throw error;
      }
      if (performance.now() >= this.deadline) break;
    }
    return this.generation - start;
  }

  private after(generations: bigint, odd: boolean): Root {
    const { forest } = this;
    if (this.root.node === EMPTY) return this.root;
    // The result is the middle half, and even at the speed of light all cells must stay in it.
    let root = forest.widen(forest.widen(this.root));
    while (generations > sideOf(root.level - 3)) root = forest.widen(root);
    this.descents++;
    this.plan.prepare(generations, root.level, odd);
    return forest.narrow({
      ...root,
      node: forest.kernel.hop(root.node, root.level),
      level: root.level - 1,
    });
  }

  private makeRoom(): void {
    const { kernel } = this.forest;
    if (kernel.collect(this.root.node, true) < (this.batches ? CROWDED : FULL)) return;
    kernel.unpinAll();
    if (!this.batches) throw overBudget(this.budgetBytes);
    this.useBatches(false);
  }

  private useBatches(batches: boolean): void {
    this.batches = batches;
    this.forest.kernel.useBatches(batches);
  }

  /** Makes squares. If memory runs out, it frees all that it can and tries once more. */
  private tryBuilding(build: () => Root): Root | undefined {
    const { kernel } = this.forest;
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        return this.forest.narrow(build());
      } catch (error) {
        if (error !== OUT_OF_SLOTS) throw error;
        kernel.unpinAll();
        kernel.collect(this.root.node, false);
      }
    }
    return undefined;
  }

  /** Says whether the new root fitted. */
  private tryRoot(build: () => Root): boolean {
    this.packer.forget();
    this.forest.kernel.unpinAll();
    const root = this.tryBuilding(build);
    this.root = root ?? this.root;
    return Boolean(root);
  }

  private tryCells(cells: Cells): boolean {
    return this.tryRoot(() => allAtOnce(this.forest.rootOf(cells)));
  }

  *fill(cells: Cells, generation: bigint): Sliced<void> {
    try {
      this.root = this.forest.narrow(yield* this.forest.rootOf(cells));
    } catch (error) {
      throw error === OUT_OF_SLOTS ? overBudget(this.budgetBytes) : error;
    }
    this.generation = generation;
  }

  load(cells: Cells, generation: bigint): void {
    if (!this.tryCells(cells)) this.loadAlone(cells);
    this.generation = generation;
    this.strides = 0n;
    this.useBatches(true);
  }

  /** For cells that have no room beside the present ones. */
  private loadAlone(cells: Cells): void {
    const before = this.snapshot();
    this.root = { ...this.root, node: EMPTY };
    if (this.tryCells(cells)) return;
    this.tryCells(before);
    throw overBudget(this.budgetBytes);
  }

  edit(cells: Iterable<Cell>): void {
    const edits = [...cells];
    this.change(() => this.forest.withCells(this.root, edits));
  }

  place(cells: Cells, clear = EMPTY_BOX): void {
    const { forest } = this;
    this.change(() => forest.withOverlay(forest.cut(this.root, clear, 'outside'), cells));
  }

  private change(build: () => Root): void {
    if (!this.tryRoot(build)) throw overBudget(this.budgetBytes);
  }

  cellsIn(box: Box): Cells {
    const part = this.tryBuilding(() => this.forest.cut(this.root, box, 'inside'));
    return part ? allAtOnce(this.forest.cellsOf(part)) : crop(this.snapshot(), box);
  }

  stateAt(point: Point): State {
    return this.forest.stateAt(this.root, point);
  }

  population(): bigint {
    return populationOfRoot(this.forest, this.root);
  }

  bounds(): Box {
    return treeBounds(this.forest, this.root.node, this.root.level, cornerOf(this.root));
  }

  snapshot(): Cells {
    return this.packer.cells();
  }

  prepareSnapshot(budgetMs: number): boolean {
    return this.packer.workFor(budgetMs);
  }

  sample(region: SampleRegion): Samples {
    return samplesOfRoot(this.forest, this.root, region, this.rule);
  }
}
