import { AutoEngine, type EngineFactories } from './auto/auto-engine.ts';
import { EngineSelector, type Patience } from './auto/engine-selector.ts';
import type { EngineFactory } from './family.ts';
import type { CreateHashLife } from './hashlife/hashlife-engine.ts';
import type { AnyKernel } from './kernel.ts';
import type { TilesExports } from './tiles/exports.ts';
import { TilesEngine } from './tiles/tiles-engine.ts';

/** Tiles, HashLife and `auto`, for a family of rules that has both kernels. */
export function enginesOf(
  tiles: AnyKernel<TilesExports>,
  createHashLife: CreateHashLife,
  patience?: Patience,
): EngineFactory {
  return (pattern, { name, budgetBytes, holdingBytes, movingBytes }) => {
    const factories: EngineFactories = {
      tiles: (from) => new TilesEngine(tiles, from, budgetBytes),
      holding: (from) => new TilesEngine(tiles, from, budgetBytes, holdingBytes),
      hashlife: (from) => createHashLife(from, budgetBytes),
    };
    if (name === 'auto') {
      return new AutoEngine(factories, pattern, new EngineSelector(patience), movingBytes);
    }
    return name === 'tiles' ? factories.holding(pattern) : factories[name](pattern);
  };
}
