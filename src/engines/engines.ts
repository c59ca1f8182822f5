import { MEGABYTE } from '../core/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import { AutoEngine, type EngineFactories } from './auto/auto-engine.ts';
import { checkSupport, chooseEngine } from './choose-engine.ts';
import type { Algorithm, Engine, EngineName } from './engine.ts';
import type { HashLifeExports } from './hashlife/exports.ts';
import { HashLifeEngine } from './hashlife/hashlife-engine.ts';
import { Kernel } from './kernel.ts';
import type { TilesExports } from './tiles/exports.ts';
import { TilesEngine } from './tiles/tiles-engine.ts';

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

export interface EngineOptions {
  readonly engine?: EngineName;
  /** The memory budget, in megabytes; more than `MAX_MEMORY_MB` is not used. */
  readonly memory?: number;
}

export type CreateEngine = (pattern: Pattern, options?: EngineOptions) => Engine;

export type KernelFile = `${Algorithm}.${'simd' | 'scalar'}.wasm`;

/** A module whose only function has a local variable of the SIMD type. */
// prettier-ignore
const SIMD_PROBE = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 0x7b, 0x0b,
);

/** @param read fetches a built kernel, in whatever way the runtime has. */
export async function loadEngines(
  read: (file: KernelFile) => Promise<Uint8Array>,
  simd = WebAssembly.validate(SIMD_PROBE),
): Promise<CreateEngine> {
  const build = simd ? 'simd' : 'scalar';
  const [tilesBytes, hashLifeBytes] = await Promise.all([
    read(`tiles.${build}.wasm`),
    read(`hashlife.${build}.wasm`),
  ]);
  const tilesKernel = new Kernel<TilesExports>(tilesBytes, simd);
  const hashLifeKernel = new Kernel<HashLifeExports>(hashLifeBytes, simd);

  return (pattern, { engine = 'auto', memory = DEFAULT_MEMORY_MB } = {}) => {
    const budgetBytes = Math.min(memory, MAX_MEMORY_MB) * MEGABYTE;
    const holdingBytes = Math.min(memory * HOLDING_SHARE, MAX_MEMORY_MB) * MEGABYTE;
    const factories: EngineFactories = {
      tiles: (from) => new TilesEngine(tilesKernel, from, budgetBytes),
      holding: (from) => new TilesEngine(tilesKernel, from, budgetBytes, holdingBytes),
      hashlife: (from) => new HashLifeEngine(hashLifeKernel, from, budgetBytes),
    };
    const name = engine === 'auto' ? chooseEngine(engine, pattern) : engine;
    if (name === 'auto') return new AutoEngine(factories, pattern);
    checkSupport(name, pattern);
    return name === 'tiles' ? factories.holding(pattern) : factories[name](pattern);
  };
}
