// What a family of engines is given, and what it gives: see families.ts.

import type { Pattern } from '../core/pattern.ts';
import type { Engine, EngineName } from './engine.ts';

/** What one engine is to be. `chooseEngine` and `checkSupport` have had their say. */
interface EngineOrder {
  readonly name: EngineName;
  readonly budgetBytes: number;
  /** What it may take to hold cells that it has no room to step. */
  readonly holdingBytes: number;
  /** Cells that take more than this when packed are not moved from tiles to HashLife. */
  readonly movingBytes: number;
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
