// When an unbounded world has settled.
//
// It never repeats as a whole, as its gliders fly on. So the search runs in growing leaps, and after
// each samples the population. If that looks periodic, it tries for a proof (see ash-finder.ts), and
// only a proof ends the search. That is all that counting needs. The generation of settling costs
// a second run: it is the first that the objects, run backwards, explain.

import type { Cells } from '../core/cells/cells.ts';
import { lcm } from '../core/geometry/motion.ts';
import { HIDDEN_PERIOD, type AshFinder } from './ash-finder.ts';
import { isPresent, populationAfter, type Proof } from './ash.ts';
import { MAX_POPULATION } from './limits.ts';
import { firstGeneration } from './recurrence.ts';
import type { EngineRun, Run } from './run.ts';

/** Nearly all ash repeats in 2 generations, or else in 12. */
const [SHORT_SPAN, COMMON_SPAN] = [2, 12];
const SHORTEST_LEAP = 24;

/** From this age on, the population is also followed closely now and then, for other periods. */
const FIRST_CLOSE_LOOK = 2048;
/** In generations: four periods of a pentadecathlon, and some to spare. */
const SHORTEST_SAMPLE = 72;
const LONGEST_SAMPLE = 8192;
/** In cells times generations: what may go on a proof that is not likely to work. */
const BLIND_PROOF_COST = 1_000_000;

export interface Patience {
  /** It gives up on a population past this. */
  readonly mostCells: number;
  /** Many periods together hide each other, so from this age a proof is tried without one. */
  readonly firstBlindProof: number;
}

/** Gives up at generation `limit`. It can be asked again, to go further. */
export function runUntilSettled(
  run: Run,
  finder: AshFinder,
  limit: number,
  patience: Patience = { mostCells: MAX_POPULATION, firstBlindProof: 4096 },
): Proof | undefined {
  let nextCloseLook = Math.max(FIRST_CLOSE_LOOK, 1.5 * run.generation);
  for (;;) {
    const [age, population] = [run.generation, run.population()];
    if (population > patience.mostCells) return undefined;

    let proof = holdsSteady(run, population)
      ? (finder.prove(run, SHORT_SPAN) ?? finder.prove(run, COMMON_SPAN))
      : undefined;
    if (!proof && age >= Math.min(nextCloseLook, limit)) {
      proof = lookClosely(run, finder, patience);
      nextCloseLook = 1.5 * age;
    }
    if (proof || age >= limit) return proof;
    run.advance(
      Math.min(
        Math.max(SHORT_SPAN * (age >> 4), SHORTEST_LEAP),
        Math.max(limit - run.generation, 0),
      ),
    );
  }
}

function holdsSteady(run: Run, population: number): boolean {
  for (let checks = 0; checks < 2; checks++) {
    run.advance(COMMON_SPAN);
    if (run.population() !== population) return false;
  }
  return true;
}

function lookClosely(run: Run, finder: AshFinder, patience: Patience): Proof | undefined {
  const age = run.generation;
  const sample = Math.min(Math.max(age >> 4, SHORTEST_SAMPLE), LONGEST_SAMPLE);
  const counts = samplePopulation(run, sample / SHORT_SPAN, SHORT_SPAN, patience.mostCells);
  if (!counts) return undefined;
  const period = periodOf(counts);
  const proof = period ? finder.prove(run, lcm(period * SHORT_SPAN, HIDDEN_PERIOD)) : undefined;
  const isWorthTrying =
    (period || age >= patience.firstBlindProof) && sample * run.population() <= BLIND_PROOF_COST;
  return proof ?? (isWorthTrying ? finder.prove(run, sample) : undefined);
}

/** The populations after each of some strides. Absent if one is past `mostCells`. */
export function samplePopulation(
  run: Run,
  strides: number,
  stride: number,
  mostCells: number,
): number[] | undefined {
  const counts: number[] = [];
  while (counts.length < strides) {
    run.advance(stride);
    counts.push(run.population());
    if (counts.at(-1)! > mostCells) return undefined;
  }
  return counts;
}

/** The shortest period that some numbers go through at least twice. */
export function periodOf(numbers: readonly number[]): number | undefined {
  for (let period = 1; period <= numbers.length / 2; period++) {
    if (numbers.every((number, at) => at < period || number === numbers[at - period])) {
      return period;
    }
  }
  return undefined;
}

/** The first generation of `start` that holds just the objects of its proof. */
export function settledSince(
  start: Cells,
  run: EngineRun,
  finder: AshFinder,
  { origin, seenAt, objects }: Proof,
): number {
  return firstGeneration(start, run, seenAt, () => {
    const after = run.generation - seenAt;
    if (populationAfter(objects, after) !== run.population()) return false;
    const cells = finder.cellsOf(run, origin);
    return objects.every((object) => isPresent(object, after, cells));
  });
}
