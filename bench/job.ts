// One measurement of an engine. It runs unchanged in Node and in a browser's worker.
import { populationOf } from '../src/core/cells/cells.ts';
import type { EngineName, EnginesFor } from '../src/engines/engines.ts';
import { readPattern } from '../src/formats/read.ts';

export interface Job {
  readonly file: string;
  readonly engine: EngineName;
  readonly generations: number;
  readonly memory: number;
  /** It gives up on a run after this long. */
  readonly patienceMs?: number;
  readonly runs?: number;
}

export interface Timing {
  /** From the file's bytes to an engine that is ready to step. */
  readonly loadMs: number;
  /** Absent if it gave up. */
  readonly ms?: number;
  readonly population: string;
}

/** @param betweenRuns lets the runtime free the last run's memory. */
export async function timeJob(
  enginesFor: EnginesFor,
  bytes: Uint8Array,
  { engine: name, generations, memory, patienceMs = Infinity, runs = 3 }: Job,
  betweenRuns: () => Promise<void>,
): Promise<Timing> {
  const createEngine = await enginesFor([readPattern(bytes).pattern.rule]);
  const once = (): Timing => {
    const opened = performance.now();
    const engine = createEngine(readPattern(bytes).pattern, { engine: name, memory });
    const began = performance.now();
    const finished = engine.advance(BigInt(generations), patienceMs) === BigInt(generations);
    const ms = finished ? performance.now() - began : undefined;
    // Golly counts History's marks too.
    const population =
      engine.rule.kind === 'history' ? populationOf(engine.snapshot()) : engine.population();
    return { loadMs: began - opened, ms, population: `${population}` };
  };
  let best = once();
  for (let run = 1; run < runs && best.ms !== undefined; run++) {
    await betweenRuns();
    const { loadMs, ms = Infinity } = once();
    best = { ...best, loadMs: Math.min(best.loadMs, loadMs), ms: Math.min(best.ms, ms) };
  }
  return best;
}
