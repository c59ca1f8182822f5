import { seededRandom, soup } from '../src/core/cells/soup.ts';
import { MEGABYTE } from '../src/core/limits.ts';
import { createPattern, type Pattern } from '../src/core/pattern.ts';
import type { CreateEngine, EngineName } from '../src/engines/engines.ts';
import { nodeEngines } from '../src/node/engines.ts';
import { SLICE_MS } from '../src/worker/frame-loop.ts';
import { UNTHROTTLED_BATCH } from '../src/world/clock.ts';
import type { Command } from '../src/world/commands.ts';
import { LocalWorld } from '../src/world/local-world.ts';
import { HISTORY_BUDGET, UndoHistory } from '../src/world/undo-history.ts';
import { report, under, type Figure } from './figures.ts';

const GENERATIONS = 1_000_000n;
const MEMORY_MB = 256;
const BATCH = BigInt(UNTHROTTLED_BATCH);
const ROUNDS = 5;
const SCRUBS = 40;
const STEPS_BACK = 200;

/** Measures the timeline on a 512² soup, prints a table, and says whether all targets hold. */
export async function benchTimeline(): Promise<boolean> {
  const engines = await nodeEngines();
  const createEngine: CreateEngine = (pattern, options) =>
    engines(pattern, { ...options, memory: MEMORY_MB });
  const pattern = soupOf(512n);
  const jump = (world: LocalWorld): void => send(world, goTo(GENERATIONS));
  return report(`The timeline of a 512² soup, to generation ${GENERATIONS.toLocaleString('en')}`, [
    ...labelled('unthrottled', recordingFigures(pattern, createEngine, 'auto')),
    ...labelled('unthrottled', seekFigures(pattern, createEngine, 'auto', runUnthrottled)),
    ...labelled('unthrottled on tiles', recordingFigures(pattern, createEngine, 'tiles')),
    ...labelled(
      'unthrottled on tiles',
      seekFigures(pattern, createEngine, 'tiles', runUnthrottled),
    ),
    ...labelled('one jump', seekFigures(pattern, createEngine, 'auto', jump)),
    ...labelled('2048² soup in mid-leap', interruptionFigures(soupOf(2048n), createEngine)),
  ]);
}

function labelled(label: string, figures: readonly Figure[]): Figure[] {
  return figures.map((figure) => ({ ...figure, name: `${label}: ${figure.name}` }));
}

function soupOf(side: bigint): Pattern {
  const box = { x: -side / 2n, y: -side / 2n, width: side, height: side };
  return createPattern({ cells: soup(box, 0.5, seededRandom(Number(side))) });
}

const goTo = (generation: bigint): Command => ({ type: 'goTo', generation });

function send(world: LocalWorld, command: Command): void {
  world.apply(command);
  while (world.status().timeline.seek) world.work(SLICE_MS);
}

function runUnthrottled(world: LocalWorld): void {
  world.apply({ type: 'speed', speed: Infinity });
  world.apply({ type: 'play' });
  while (world.generation < GENERATIONS) world.work(SLICE_MS);
  world.apply({ type: 'pause' });
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const longest = (times: number, work: () => void): number =>
  Math.max(...Array.from({ length: times }, () => timed(work)));

function seekFigures(
  pattern: Pattern,
  createEngine: CreateEngine,
  choice: EngineName,
  run: (world: LocalWorld) => void,
): Figure[] {
  const history = new UndoHistory();
  const world = new LocalWorld(pattern, createEngine, undefined, history);
  world.apply({ type: 'engine', choice });
  run(world);

  const stepBack = longest(STEPS_BACK, () => send(world, { type: 'stepBack' }));
  // Half are spread evenly, and half by magnitude, as a soup is busiest when it is young.
  const random = seededRandom(1);
  const places = Array.from({ length: SCRUBS }, (_, at) =>
    Math.floor(at % 2 ? random() * Number(GENERATIONS) : Number(GENERATIONS) ** random()),
  );
  const scrub = longest(SCRUBS, () => send(world, goTo(BigInt(places.pop()!))));
  return [
    under(50, 'ms', `slowest of ${STEPS_BACK} steps back`, stepBack),
    under(500, 'ms', `slowest of ${SCRUBS} scrubs`, scrub),
    under(HISTORY_BUDGET / MEGABYTE, 'MB', 'memory', history.bytes / MEGABYTE),
  ];
}

/** The same run with and without a timeline, by turns, and the best time of each. */
function recordingFigures(
  pattern: Pattern,
  createEngine: CreateEngine,
  choice: EngineName,
): Figure[] {
  const bare = (): void => {
    const engine = createEngine(pattern, { engine: choice });
    for (let due = BATCH; engine.generation < GENERATIONS; due += BATCH) {
      while (engine.generation < due) engine.advance(due - engine.generation, SLICE_MS);
    }
  };
  const recorded = (): void => {
    const world = new LocalWorld(pattern, createEngine);
    world.apply({ type: 'engine', choice });
    runUnthrottled(world);
  };
  const rounds = Array.from({ length: ROUNDS }, () => [timed(bare), timed(recorded)] as const);
  const best = (which: 0 | 1): number => Math.min(...rounds.map((round) => round[which]));
  return [under(10, '%', 'speed lost to recording', 100 * (1 - best(0) / best(1)))];
}

/** A command waits for the slice under way, and is then carried out. */
function interruptionFigures(pattern: Pattern, createEngine: CreateEngine): Figure[] {
  const world = new LocalWorld(pattern, createEngine);
  const answer = (command: Command): number => {
    world.apply(goTo(2n ** 40n));
    const slice = longest(25, () => world.work(SLICE_MS));
    if (!world.status().timeline.seek) throw new Error('the leap ended before it was interrupted');
    return slice + timed(() => world.apply(command));
  };
  const slowest = (command: Command): number => Math.max(answer(command), answer(command));
  return [
    under(100, 'ms', 'pause', slowest({ type: 'pause' })),
    under(100, 'ms', 'an edit', slowest({ type: 'toggle', at: { x: 0n, y: 0n } })),
  ];
}
