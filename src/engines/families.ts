// The engines of every rule that is not Life-like. Each family loads when a rule first needs it.

import type { Pattern } from '../core/pattern.ts';
import type { Rule } from '../core/rules/rule.ts';
import type { Engine, EngineName } from './engine.ts';

/** What one engine is to be. `chooseEngine` and `checkSupport` have had their say. */
export interface EngineOrder {
  readonly name: EngineName;
  readonly budgetBytes: number;
  /** What it may take to hold cells that it has no room to step. */
  readonly holdingBytes: number;
}

export type EngineFactory = (pattern: Pattern, order: EngineOrder) => Engine;

export interface FamilyParts {
  readonly simd: boolean;
  /** Fetches the build of a folder of `kernels` that this runtime can run. */
  readKernel(name: string): Promise<Uint8Array<ArrayBuffer>>;
  readonly lifeLike: EngineFactory;
}

export interface Family {
  load(parts: FamilyParts): Promise<EngineFactory>;
}

export const FAMILIES: Record<Rule['kind'], () => Promise<Family>> = {
  'life-like': async () => ({ load: async ({ lifeLike }) => lifeLike }),
  table: () => import('./table/family.ts'),
  history: () => import('./history/family.ts'),
  'larger-than-life': () => import('./larger-than-life/family.ts'),
};
