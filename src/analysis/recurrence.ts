import { moveCells, type Cells } from '../core/cells/cells.ts';
import { sameCells } from '../core/cells/same-cells.ts';
import type { Motion } from '../core/geometry/motion.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { MAX_POPULATION } from './limits.ts';
import type { EngineRun } from './run.ts';

/**
 * Steps a run until the cells that it holds now come back. It gives up after `limit`
 * generations, and sooner if they have all died or have grown past the population limit.
 */
export function runUntilRepeat(
  run: EngineRun,
  limit: number,
  { mayMove = isUnbounded(run.engine.topology) } = {},
): Motion | undefined {
  const { engine } = run;
  const [cells, population, box] = [engine.snapshot(), engine.population(), engine.bounds()];
  for (let period = 1; period <= limit; period++) {
    run.advance(1);
    const now = engine.population();
    if (now === 0n || now > MAX_POPULATION) break;
    if (now !== population) continue;

    const { x, y, width, height } = engine.bounds();
    const [dx, dy] = [x - box.x, y - box.y];
    if (width !== box.width || height !== box.height || (!mayMove && (dx || dy))) continue;
    if (sameCells(moveCells(cells, dx, dy), engine.snapshot())) {
      return { period, dx: Number(dx), dy: Number(dy) };
    }
  }
  return undefined;
}

/**
 * The first generation of `start` at which `holds`, given that it holds at `last` and, once it
 * does, goes on holding. The bisection runs about `last` generations in all.
 *
 * @param holds may advance the run.
 */
export function firstGeneration(
  start: Cells,
  run: EngineRun,
  last: number,
  holds: () => boolean,
): number {
  const { engine } = run;
  let before = { generation: 0, cells: start };
  engine.load(start, 0n);
  if (holds()) return 0;
  while (last - before.generation > 1) {
    const generation = Math.floor((before.generation + last) / 2);
    engine.load(before.cells, BigInt(before.generation));
    run.advance(generation - before.generation);
    const cells = engine.snapshot();
    if (holds()) last = generation;
    else before = { generation, cells };
  }
  return last;
}
