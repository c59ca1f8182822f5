import { moveCells, type Cells } from '../core/cells/cells.ts';
import { sameCells } from '../core/cells/same-cells.ts';
import type { Motion } from '../core/geometry/motion.ts';
import { isUnbounded } from '../core/geometry/topology.ts';
import { MAX_POPULATION } from './limits.ts';
import type { EngineRun } from './run.ts';

/** Cells that are watched for their return, whatever holds them. */
interface Watched {
  /** Goes one generation on. False if there is no use in going further. */
  step(): boolean;
  /** How far the cells have moved, if they are otherwise as they were at first. */
  shift(): Omit<Motion, 'period'> | undefined;
}

export function findMotion(limit: number, watched: Watched): Motion | undefined {
  for (let period = 1; period <= limit && watched.step(); period++) {
    const shift = watched.shift();
    if (shift) return { period, ...shift };
  }
  return undefined;
}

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
  const [cells, population, box] = [engine.snapshot(), run.population(), engine.bounds()];
  let now = population;
  return findMotion(limit, {
    step() {
      run.advance(1);
      now = run.population();
      return now > 0 && now <= MAX_POPULATION;
    },
    shift() {
      if (now !== population) return undefined;
      const { x, y, width, height } = engine.bounds();
      const [dx, dy] = [x - box.x, y - box.y];
      if (width !== box.width || height !== box.height || (!mayMove && (dx || dy))) {
        return undefined;
      }
      const isBack = sameCells(moveCells(cells, dx, dy), engine.snapshot());
      return isBack ? { dx: Number(dx), dy: Number(dy) } : undefined;
    },
  });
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
