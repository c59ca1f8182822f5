import type { Pattern } from '../../core/pattern.ts';
import { EngineSelector, type Patience } from '../auto/engine-selector.ts';
import type { MeteredEngine } from '../effort.ts';
import type { AnyKernel } from '../kernel.ts';
import type { HashLifeExports } from './exports.ts';
import { HashLifeEngine } from './hashlife-engine.ts';

/** HashLife, and what decides when `auto` uses it. A first frame can do without both. */
export interface HashLifeParts {
  createEngine(pattern: Pattern, budgetBytes: number): MeteredEngine;
  createSelector(): EngineSelector;
}

export function hashLifeOn(kernel: AnyKernel<HashLifeExports>, patience?: Patience): HashLifeParts {
  return {
    createEngine: (pattern, budgetBytes) => new HashLifeEngine(kernel, pattern, budgetBytes),
    createSelector: () => new EngineSelector(patience),
  };
}
