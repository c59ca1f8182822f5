import { LimitError } from '../../core/errors.ts';
import type { Pattern } from '../../core/pattern.ts';
import { liveRuleOf } from '../../core/rules/rule.ts';
import type { EngineOptions } from '../../engines/engines.ts';
import { advance, type Runner } from '../../api/advance.ts';
import { nodeEngines } from '../../node/engines.ts';
import { ProgressBar } from '../io/progress-bar.ts';
import { LiteralGrid } from './literal-grid.ts';
import { isBeyondEngines, type LoadedPattern } from './loaded-pattern.ts';

/** This many cell updates are over before an engine would have started. */
const BRIEF_RUN = 20_000;

/** The pattern `count` generations later. */
export async function evolve(
  loaded: LoadedPattern,
  count: bigint,
  options: EngineOptions,
): Promise<Pattern> {
  const { pattern } = loaded;
  if (count === 0n) return pattern;

  const runner = await runnerFor(loaded, count, options);
  const bar = process.stderr.isTTY ? new ProgressBar(process.stderr, count) : undefined;
  try {
    await advance(runner, count, (generation) => bar?.show(generation - pattern.generation));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new LimitError(`stopped at generation ${runner.generation}: ${error.message}`);
  } finally {
    bar?.hide();
  }
  return { ...pattern, cells: runner.snapshot(), generation: runner.generation };
}

async function runnerFor(
  { pattern, grid }: LoadedPattern,
  count: bigint,
  { engine, memory }: EngineOptions,
): Promise<Runner> {
  const { kind, width, height } = pattern.topology;
  const isBrief =
    engine === 'auto' && kind === 'plane' && Number(count) * width * height < BRIEF_RUN;
  const isLifeLike = liveRuleOf(pattern.rule).kind === 'life-like';
  if (grid && ((isBrief && isLifeLike) || isBeyondEngines(grid, pattern))) {
    return new LiteralGrid(pattern, grid.lengths);
  }
  return (await nodeEngines([pattern.rule]))(pattern, { engine, memory });
}
