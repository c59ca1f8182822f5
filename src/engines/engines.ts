import type { Pattern } from '../core/pattern.ts';
import type { Engine } from './engine.ts';
import { ReferenceEngine } from './reference.ts';

export const ENGINE_NAMES = ['auto', 'tiles', 'hashlife'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export interface EngineOptions {
  readonly engine?: EngineName;
  /** The memory budget, in megabytes. */
  readonly memory?: number;
}

export type CreateEngine = (pattern: Pattern, options?: EngineOptions) => Engine;

export type KernelFile = `${'tiles' | 'hashlife'}.${'simd' | 'scalar'}.wasm`;

/** @param read fetches a built kernel, in whatever way the runtime has. */
export async function loadEngines(
  read: (file: KernelFile) => Promise<Uint8Array>,
): Promise<CreateEngine> {
  void read;
  return (pattern) => new ReferenceEngine(pattern);
}
