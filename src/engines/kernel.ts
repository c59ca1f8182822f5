import { LimitError } from '../core/errors.ts';
import { MEGABYTE } from '../core/limits.ts';
import type { Rule } from '../core/rule.ts';
import { splice } from './circuit/splice.ts';
import { synthesise } from './circuit/synthesise.ts';

/** What a kernel calls when it has to stop: see kernels/shared/host.ts. */
export interface Host {
  outOfMemory(): never;
  checkpoint?(): void;
}

/** What both kernels export. */
export interface KernelExports {
  readonly memory: WebAssembly.Memory;
  /** The address of the shared block. */
  readonly BLOCK: { readonly value: number };
  configure(states: number, budgetBytes: number): void;
}

const MAX_CACHED_RULES = 16;

/** A built WebAssembly kernel, which can be started for any rule. */
export class Kernel<Exports extends KernelExports> {
  private readonly modules = new Map<string, WebAssembly.Module>();

  constructor(
    private readonly bytes: Uint8Array,
    readonly simd: boolean,
  ) {}

  /** A new instance, with a memory of its own. */
  start(rule: Rule, budgetBytes: number, host: Host): Exports {
    const imports = { host: { ...host, rule: neverCalled } };
    const exports = new WebAssembly.Instance(this.moduleFor(rule), imports)
      .exports as unknown as Exports;
    exports.configure(rule.states, budgetBytes);
    return exports;
  }

  private moduleFor(rule: Rule): WebAssembly.Module {
    let module = this.modules.get(rule.notation);
    if (!module) {
      if (this.modules.size >= MAX_CACHED_RULES) this.modules.clear();
      module = new WebAssembly.Module(splice(this.bytes, synthesise(rule), this.simd));
      this.modules.set(rule.notation, module);
    }
    return module;
  }
}

function neverCalled(): never {
  throw new Error('the kernel still calls its rule: splicing missed a call');
}

/** The shared block, through which cells go in and out. Growing the memory ends a view. */
export function sharedBlock(kernel: KernelExports, rows: number): Uint32Array {
  return new Uint32Array(kernel.memory.buffer, kernel.BLOCK.value, rows);
}

export function overBudget(budgetBytes: number): LimitError {
  const megabytes = budgetBytes / MEGABYTE;
  return new LimitError(`the pattern has outgrown its memory budget of ${megabytes} MB`);
}
