// `auto` as the app drives it: a few milliseconds at a time, with a timeline that records.
import { join } from 'node:path';
import { LimitError } from '../src/core/errors.ts';
import type { Pattern } from '../src/core/pattern.ts';
import type { CreateEngine, EngineName } from '../src/engines/engines.ts';
import { nodeEngines } from '../src/node/engines.ts';
import { SLICE_MS } from '../src/worker/frame-loop.ts';
import { engineOptions } from '../src/worker/memory-budget.ts';
import { LocalWorld } from '../src/world/local-world.ts';
import type { Pace } from '../src/world/pace.ts';
import { AUTO_WITHIN } from './engines.ts';
import { formatCount, ms, Table, times } from './table.ts';
import { GOLLY_PATTERNS, readPatternFile, soupFile } from './workloads.ts';

const RUN_MS = 3000;

const PACES: Record<string, Pace> = {
  '2^14 a frame': { speed: 15, leap: 14 },
  unthrottled: { speed: Infinity },
};

/** Each engine runs for a while, and `auto` is then timed to where the better one got. */
export async function benchSlices(folder: string): Promise<boolean> {
  const engines = await nodeEngines();
  const createEngine: CreateEngine = (pattern, options) =>
    engines(pattern, { ...engineOptions(), ...options });
  const files = {
    demonoid: join(GOLLY_PATTERNS, 'HashLife/demonoid-c512-hashlife-friendly.mc.gz'),
    'metapixel-galaxy': join(GOLLY_PATTERNS, 'HashLife/metapixel-galaxy.mc.gz'),
    breeder: join(GOLLY_PATTERNS, 'Life/Breeders/breeder.lif'),
    'soup 2048': soupFile(2048, folder),
    'soup 256, B34/S34': soupFile(256, folder, 'B34/S34'),
  };
  const table = new Table(`auto in slices of ${SLICE_MS} ms, beside the better engine`);
  for (const [name, file] of Object.entries(files)) {
    const pattern = readPatternFile(file);
    for (const [label, pace] of Object.entries(PACES)) {
      const runOn = (choice: EngineName, limitMs: number, goal?: number): Run =>
        run(worldOn(pattern, createEngine, choice, pace), limitMs, goal);
      const [tiles, hashLife] = [runOn('tiles', RUN_MS), runOn('hashlife', RUN_MS)];
      const better = tiles.generations > hashLife.generations ? tiles : hashLife;
      const auto = runOn('auto', 3 * RUN_MS, better.generations);
      const arrived = auto.generations >= better.generations;
      table.add({
        Pattern: name,
        Pace: label,
        'Tiles reach': formatCount(tiles.generations),
        'HashLife reaches': formatCount(hashLife.generations),
        'auto, ms': arrived ? ms(auto.ms) : 'gave up',
        Ratio: times(auto.ms / better.ms),
        [`Within ${AUTO_WITHIN}×`]: arrived && auto.ms <= AUTO_WITHIN * better.ms,
      });
    }
  }
  return table.holds;
}

interface Run {
  readonly generations: number;
  readonly ms: number;
}

/** Nothing, if the engine has no room for the pattern. */
function worldOn(
  pattern: Pattern,
  createEngine: CreateEngine,
  choice: EngineName,
  pace: Pace,
): LocalWorld | undefined {
  const world = new LocalWorld(pattern, createEngine);
  try {
    world.apply({ type: 'engine', choice });
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
  world.apply({ type: 'speed', ...pace });
  return world;
}

function run(world: LocalWorld | undefined, limitMs: number, goal = Infinity): Run {
  if (!world) return { generations: 0, ms: limitMs };
  const [start, began] = [world.generation, performance.now()];
  const sofar = (): Run => ({
    generations: Number(world.generation - start),
    ms: performance.now() - began,
  });
  world.apply({ type: 'play' });
  while (sofar().ms < limitMs && sofar().generations < goal) world.work(SLICE_MS);
  return sofar();
}
