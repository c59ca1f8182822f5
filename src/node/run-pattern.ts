import type { Pattern } from '../core/pattern.ts';
import { ENGINE_NAMES, type EngineOptions } from '../engines/engines.ts';
import { advance } from './advance.ts';
import { nodeEngines } from './engines.ts';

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
  if (generations < 0) throw new RangeError(`a pattern cannot run for ${generations} generations`);
  if (options.engine && !ENGINE_NAMES.includes(options.engine)) {
    throw new RangeError(`the engines are ${ENGINE_NAMES.join(', ')}, and not ${options.engine}`);
  }
  signal?.throwIfAborted();
  const engine = (await nodeEngines([pattern.rule]))(pattern, options);
  await advance(engine, BigInt(generations), () => signal?.throwIfAborted());
  return { ...pattern, cells: engine.snapshot(), generation: engine.generation };
}
