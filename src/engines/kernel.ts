import { BLOCK_SIZE, planesFor, type Block } from '../core/cells/block.ts';
import { BudgetError } from '../core/errors.ts';
import { MEGABYTE } from '../core/limits.ts';
import { asLifeLike, liveRuleOf, type Rule } from '../core/rules/rule.ts';
import { splice } from './circuit/splice.ts';
import { gateCount, synthesise } from './circuit/synthesise.ts';

/** What a kernel calls when it has to stop: see kernels/shared/host.ts. */
export interface Host {
  outOfMemory(): never;
  checkpoint?(): void;
  readonly countedNeighbours?: number;
}

/** What both kernels export. */
export interface KernelExports {
  readonly memory: WebAssembly.Memory;
  /** The address of the shared block. */
  readonly BLOCK: { readonly value: number };
  configure(states: number, budgetBytes: number): void;
}

/** A built WebAssembly kernel, which can be started for any rule of its family. */
export interface AnyKernel<Exports extends KernelExports> {
  readonly simd: boolean;
  /** A new instance, with a memory of its own. */
  start(rule: Rule, budgetBytes: number, host: Host): Exports;
  /** About how many times longer a word takes under this rule than under the simplest. */
  ruleCost(rule: Rule): number;
}

interface Compiled {
  readonly module: WebAssembly.Module;
  readonly gates: number;
}

const MAX_CACHED_RULES = 16;
/** The operations that stepping a word takes beside the rule's own gates. */
const OPERATIONS_PER_WORD = 32;

/** A kernel of bit planes, into which a Life-like rule is spliced. */
export class Kernel<Exports extends KernelExports> implements AnyKernel<Exports> {
  private readonly modules = new Map<string, Compiled>();

  constructor(
    private readonly bytes: Uint8Array,
    readonly simd: boolean,
  ) {}

  start(rule: Rule, budgetBytes: number, host: Host): Exports {
    const imports = { host: { ...host, rule: neverCalled } };
    const exports = new WebAssembly.Instance(this.compile(rule).module, imports)
      .exports as unknown as Exports;
    exports.configure(rule.states, budgetBytes);
    return exports;
  }

  ruleCost(rule: Rule): number {
    return this.compile(rule).gates / OPERATIONS_PER_WORD + planesFor(rule.states);
  }

  private compile(whole: Rule): Compiled {
    const rule = asLifeLike(liveRuleOf(whole));
    let compiled = this.modules.get(rule.source);
    if (!compiled) {
      if (this.modules.size >= MAX_CACHED_RULES) this.modules.clear();
      const circuit = synthesise(rule);
      const module = new WebAssembly.Module(splice(this.bytes, circuit, this.simd));
      this.modules.set(rule.source, (compiled = { module, gates: gateCount(circuit) }));
    }
    return compiled;
  }
}

function neverCalled(): never {
  throw new Error('the kernel still calls its rule: splicing missed a call');
}

/** The block in a kernel's memory through which cells go in and out. */
export class SharedBlock {
  private view = new Uint32Array();

  constructor(
    private readonly kernel: KernelExports,
    private readonly planes: number,
  ) {}

  get rows(): Block {
    // A view is emptied when the memory grows, and too slow to make for every block.
    if (this.view.length === 0) {
      const { memory, BLOCK } = this.kernel;
      this.view = new Uint32Array(memory.buffer, BLOCK.value, this.planes * BLOCK_SIZE);
    }
    return this.view;
  }

  fillFrom(block: Block): void {
    const { rows } = this;
    if (block.length < rows.length) rows.fill(0, block.length);
    rows.set(block);
  }
}

export function overBudget(budgetBytes: number): BudgetError {
  return new BudgetError(budgetBytes / MEGABYTE);
}
