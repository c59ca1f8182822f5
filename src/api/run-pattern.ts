import type { Pattern } from '../core/pattern.ts';
import type { Engine } from '../engines/engine.ts';
import { ENGINE_NAMES, type EngineOptions } from '../engines/engines.ts';
import { advance } from './advance.ts';
import { runtime } from './runtime.ts';

export interface RunOptions extends EngineOptions {
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * The pattern as it is some generations later, in its own rule and topology.
 *
 * @throws a `LimitError` if it outgrows the memory budget.
 */
export async function runPattern(
  pattern: Pattern,
  generations: bigint | number,
  { signal, ...options }: RunOptions = {},
): Promise<Pattern> {
  checkGenerations(generations);
  checkEngine(options);
  signal?.throwIfAborted();
  const engine = await startEngine(pattern, options);
  await advance(engine, BigInt(generations), () => signal?.throwIfAborted());
  return { ...pattern, cells: engine.snapshot(), generation: engine.generation };
}

export async function startEngine(pattern: Pattern, options: EngineOptions): Promise<Engine> {
  return (await runtime.enginesFor([pattern.rule]))(pattern, options);
}

export function checkGenerations(generations: bigint | number): void {
  if (generations < 0) throw new RangeError(`a pattern cannot run for ${generations} generations`);
}

export function checkEngine({ engine }: EngineOptions): void {
  if (engine && !ENGINE_NAMES.includes(engine)) {
    throw new RangeError(`the engines are ${ENGINE_NAMES.join(', ')}, and not ${engine}`);
  }
}
