import { LimitError } from '../core/errors.ts';
import { AutoEngine, type EngineFactories } from './auto/auto-engine.ts';
import type { EngineFactory } from './family.ts';
import type { HashLifeParts } from './hashlife/parts.ts';
import type { AnyKernel } from './kernel.ts';
import type { TilesExports } from './tiles/exports.ts';
import { TilesEngine } from './tiles/tiles-engine.ts';

/**
 * Tiles, HashLife and `auto`, for a family of rules that has both kernels.
 *
 * @param hashLife gives nothing until it has loaded.
 */
export function enginesOf(
  tiles: AnyKernel<TilesExports>,
  hashLife: () => HashLifeParts | undefined,
): EngineFactory {
  return (pattern, { name, budgetBytes, holdingBytes, movingBytes }) => {
    const factories: EngineFactories = {
      tiles: (from) => new TilesEngine(tiles, from, budgetBytes),
      holding: (from) => new TilesEngine(tiles, from, budgetBytes, holdingBytes),
      hashlife: (from) => {
        const parts = hashLife();
        if (!parts) throw new LimitError('HashLife has not loaded');
        return parts.createEngine(from, budgetBytes);
      },
    };
    if (name === 'auto') {
      return new AutoEngine(factories, pattern, () => hashLife()?.createSelector(), movingBytes);
    }
    return name === 'tiles' ? factories.holding(pattern) : factories[name](pattern);
  };
}
