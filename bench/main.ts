// npm run bench [-- PART… [--only TEXT]]: every figure in docs/performance.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { ensureProgram } from '../scripts/programs.ts';
import { benchApp } from './app.ts';
import { benchCensus, benchCensusCliffs } from './census.ts';
import { benchInChromium, benchPainting } from './chromium.ts';
import { benchCollections } from './collections.ts';
import { benchDuel } from './duel.ts';
import { benchElement } from './element.ts';
import { benchAuto, benchEngines, benchSmallBudget, type Comparison } from './engines.ts';
import { benchMemory } from './memory.ts';
import { benchOtherPatterns } from './other-patterns.ts';
import { benchNeighbours } from './rooms-neighbours.ts';
import { benchRooms } from './rooms.ts';
import { benchSaving } from './saving.ts';
import { benchLoading, benchScaling } from './scaling.ts';
import { benchMillionSoups, benchSearch } from './search.ts';
import { benchSlices } from './slices.ts';
import { benchSoak } from './soak.ts';
import { benchTimeline } from './timeline.ts';
import { nameOf, WORKLOADS } from './workloads.ts';

const folder = mkdtempSync(join(tmpdir(), 'petri-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

let measured: Promise<[boolean, Comparison[]]> | undefined;

/** The rows beside bgolly, on which several parts build. */
function besideGolly(): Promise<[boolean, Comparison[]]> {
  const { only = '' } = program.opts<{ only?: string }>();
  const chosen = WORKLOADS.filter((each) => `${each.engine} ${nameOf(each)}`.includes(only));
  if (chosen.length === 0) program.error(`No workload has "${only}" in its name.`);
  return (measured ??= benchEngines(chosen, folder));
}

const PARTS: Record<string, () => Promise<boolean>> = {
  engines: async () => (await besideGolly())[0],
  others: () => benchOtherPatterns(folder),
  auto: async () => benchAuto((await besideGolly())[1]),
  slices: () => benchSlices(folder),
  budget: async () => benchSmallBudget((await besideGolly())[1]),
  chromium: async () => benchInChromium((await besideGolly())[1]),
  scaling: () => benchScaling(folder),
  loading: () => benchLoading(folder),
  painting: benchPainting,
  app: benchApp,
  element: benchElement,
  timeline: benchTimeline,
  saving: benchSaving,
  memory: benchMemory,
  collections: benchCollections,
  census: benchCensus,
  cliffs: benchCensusCliffs,
  search: benchSearch,
  million: benchMillionSoups,
  duel: benchDuel,
  rooms: benchRooms,
  neighbours: benchNeighbours,
  soak: benchSoak,
};

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'what to measure; all by default').choices(Object.keys(PARTS)),
  )
  .option('--only <text>', 'only the workloads with this in their name, such as "tiles soup"')
  .parse();

if (!ensureProgram('bgolly', 'golly')) program.error('The benchmark needs bgolly: install Golly.');
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);

const parts = program.args.length > 0 ? program.args : Object.keys(PARTS);
const missed: string[] = [];
for (const part of parts) {
  if (!(await PARTS[part]!())) missed.push(part);
}
console.log(
  missed.length > 0 ? `\nMissed in: ${missed.join(', ')}` : `\nHeld in: ${parts.join(', ')}`,
);
process.exitCode = missed.length > 0 ? 1 : 0;
