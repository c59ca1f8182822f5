import { min } from '../core/bigints.ts';
import { sameCells } from '../core/cells/same-cells.ts';
import type { Engine } from '../engines/engine.ts';
import { runtime } from './runtime.ts';

/** As much of an engine as a run needs. */
export type Runner = Pick<Engine, 'topology' | 'generation' | 'advance' | 'snapshot' | 'load'>;

/** Called between slices of work. To stop the run, it throws. */
type OnPause = (generation: bigint) => void;

const SLICE_MS = 50;

/**
 * How often a finite board is compared with its past. The common periods divide it, and it is
 * even, so that a strobing background is in the same phase too.
 */
const STRIDE = 840n;

/** Advances in slices, between which the event loop runs. */
export async function advance(runner: Runner, generations: bigint, pause?: OnPause): Promise<void> {
  const end = runner.generation + generations;
  let lastPause = performance.now();
  const runTo = async (generation: bigint): Promise<void> => {
    while (runner.generation < generation) {
      runner.advance(generation - runner.generation, SLICE_MS);
      if (performance.now() - lastPause < SLICE_MS) continue;
      await runtime.nextTask();
      pause?.(runner.generation);
      lastPause = performance.now();
    }
  };

  const { width, height } = runner.topology;
  if (width && height && generations > STRIDE) await skipCycles(runner, end, runTo);
  await runTo(end);
}

/**
 * A finite board must repeat, and once it has, whole cycles need no running. This is Brent's
 * method: keep one earlier state, and replace it at doubling distances.
 */
async function skipCycles(
  runner: Runner,
  end: bigint,
  runTo: (generation: bigint) => Promise<void>,
): Promise<void> {
  let kept = { cells: runner.snapshot(), generation: runner.generation };
  for (let reach = STRIDE; runner.generation < end;) {
    await runTo(min(runner.generation + STRIDE, end));
    const now = { cells: runner.snapshot(), generation: runner.generation };
    const distance = now.generation - kept.generation;
    if (sameCells(kept.cells, now.cells)) {
      return runner.load(now.cells, end - ((end - now.generation) % distance));
    }
    if (distance >= reach) [kept, reach] = [now, reach * 2n];
  }
}
