import { MEGABYTE } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import { LIFE } from '../core/rules/life.ts';
import type { Rule } from '../core/rules/rule.ts';
import { checkSupport, chooseEngine } from './choose-engine.ts';
import type { Engine, EngineName } from './engine.ts';
import { FAMILIES } from './families.ts';
import type { EngineFactory, FamilyParts } from './family.ts';
import type { HashLifeParts } from './hashlife/parts.ts';
import { Kernel } from './kernel.ts';
import { enginesOf } from './tiles-and-hashlife.ts';

export type { EngineName };

export const ENGINE_NAMES: readonly EngineName[] = ['auto', 'tiles', 'hashlife'];

export const DEFAULT_MEMORY_MB = 1024;
/** A kernel's addresses have 32 bits, and it needs some room beside its budget. */
export const MAX_MEMORY_MB = 3072;

/**
 * Cells that filled the budget may fall on more tiles when they are loaded again: at another offset,
 * or in the other build. To be held, though not stepped, they may have this many budgets.
 */
const HOLDING_SHARE = 2;

/** Where memory is tight, the share of the budget up to which packed cells are moved to HashLife. */
const MOVING_SHARE = 1 / 8;

export interface EngineOptions {
  readonly engine?: EngineName;
  /** The memory budget, in megabytes; more than `MAX_MEMORY_MB` is not used. */
  readonly memory?: number;
}

export interface CreateOptions extends EngineOptions {
  /** There is no room for two large engines at once, as there are during a move. */
  readonly tight?: boolean;
  /** The world has had more room before, and needs it again. Only the app has more to give. */
  readonly roomy?: boolean;
}

export type CreateEngine = (pattern: Pattern, options?: CreateOptions) => Engine;

/**
 * Loads the engines of these rules' families, and of the Life-like ones. What it gives runs every
 * family that has been asked for so far. A load that failed is tried again by the next call.
 *
 * A first frame can do without HashLife. The engines then stay on tiles until a later call loads it.
 */
export type EnginesFor = (
  rules?: readonly Pick<Rule, 'kind'>[],
  options?: { readonly hashLife?: boolean },
) => Promise<CreateEngine>;

/** Tiles hold any cells of a tree this high: 4,096 a side. */
const SMALL_LEVEL = 12;
const NEAR = 2n ** 24n;

/** Whether a pattern can be shown before HashLife has loaded. */
export function fitsTiles({ cells: { level, x, y } }: Pattern): boolean {
  return level <= SMALL_LEVEL && [x, y].every((at) => -NEAR < at && at < NEAR);
}

/** A module whose only function has a local variable of the SIMD type. */
// prettier-ignore
const SIMD_PROBE = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 0x7b, 0x0b,
);

/** Where the kernels come from, in the build that this runtime can run. */
export type KernelSource = Pick<FamilyParts, 'simd' | 'readKernel'>;

/** Fetches a built kernel, in whatever way the runtime has. */
type ReadFile = (file: string) => Promise<Uint8Array<ArrayBuffer>>;

export function kernelSource(
  read: ReadFile,
  simd = WebAssembly.validate(SIMD_PROBE),
): KernelSource {
  return { simd, readKernel: (name) => read(`${name}.${simd ? 'simd' : 'scalar'}.wasm`) };
}

/** Starts to load the Life-like engines, which nearly every world needs. */
export function loadEngines(read: ReadFile, withSimd?: boolean): EnginesFor {
  const { simd, readKernel } = kernelSource(read, withSimd);
  let hashLifeParts: HashLifeParts | undefined;
  const loadHashLife = async (): Promise<void> => {
    const [{ hashLifeOn }, bytes] = await Promise.all([
      import('./hashlife/parts.ts'),
      readKernel('hashlife'),
    ]);
    hashLifeParts ??= hashLifeOn(new Kernel(bytes, simd));
  };
  const loadingLifeLike = readKernel('tiles').then((tiles) =>
    enginesOf(new Kernel(tiles, simd), () => hashLifeParts),
  );
  const loaded = new Map<Rule['kind'], EngineFactory>();

  const createEngine: CreateEngine = (pattern, options = {}) => {
    const { engine = 'auto', memory = DEFAULT_MEMORY_MB, tight } = options;
    const name = engine === 'auto' ? chooseEngine(engine, pattern) : engine;
    if (name !== 'auto') checkSupport(name, pattern);
    const factory = loaded.get(pattern.rule.kind);
    if (!factory) throw new Error(`the engine of ${pattern.rule.notation} has not loaded`);
    return factory(pattern, {
      name,
      budgetBytes: Math.min(memory, MAX_MEMORY_MB) * MEGABYTE,
      holdingBytes: Math.min(memory * HOLDING_SHARE, MAX_MEMORY_MB) * MEGABYTE,
      movingBytes: tight ? memory * MOVING_SHARE * MEGABYTE : Infinity,
    });
  };

  return async (rules = [], { hashLife = true } = {}) => {
    const [lifeLike] = await Promise.all([
      loadingLifeLike,
      hashLife && !hashLifeParts && loadHashLife(),
    ]);
    for (const { kind } of [LIFE, ...rules]) {
      if (loaded.has(kind)) continue;
      const family = await FAMILIES[kind]();
      loaded.set(kind, await family.load({ simd, readKernel, lifeLike }));
    }
    return createEngine;
  };
}
