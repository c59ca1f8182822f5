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

/** From this age on, the population is also followed at every generation now and then. */
const FIRST_CLOSE_LOOK = 1024;
/** In generations: twice the period of a pentadecathlon, and some to spare. */
const SHORTEST_SAMPLE = 36;
const LONGEST_SAMPLE = 4096;
/** Many periods together hide each other, so at last a proof is tried without one. */
const FIRST_BLIND_PROOF = 4096;
/** In cells times generations: what may go on a proof that is not likely to work. */
const BLIND_PROOF_COST = 2_000_000;

/** Gives up at generation `limit`, or past `mostCells`. It can be asked again, to go further. */
export function runUntilSettled(
  run: Run,
  finder: AshFinder,
  limit: number,
  mostCells = MAX_POPULATION,
): Proof | undefined {
  let nextCloseLook = Math.max(FIRST_CLOSE_LOOK, 1.5 * run.generation);
  for (;;) {
    const [age, population] = [run.generation, run.population()];
    if (population > mostCells) return undefined;

    let proof = holdsSteady(run, population)
      ? (finder.prove(run, SHORT_SPAN) ?? finder.prove(run, COMMON_SPAN))
      : undefined;
    if (!proof && age >= Math.min(nextCloseLook, limit)) {
      proof = lookClosely(run, finder, mostCells);
      nextCloseLook = 1.5 * age;
    }
    if (proof || age >= limit) return proof;
    run.advance(Math.min(Math.max(age >> 3, SHORTEST_LEAP), Math.max(limit - run.generation, 0)));
  }
}

function holdsSteady(run: Run, population: number): boolean {
  for (let checks = 0; checks < 2; checks++) {
    run.advance(COMMON_SPAN);
    if (run.population() !== population) return false;
  }
  return true;
}

function lookClosely(run: Run, finder: AshFinder, mostCells: number): Proof | undefined {
  const age = run.generation;
  const sample = Math.min(Math.max(age >> 5, SHORTEST_SAMPLE), LONGEST_SAMPLE);
  const counts = samplePopulation(run, sample, 1, mostCells);
  if (!counts) return undefined;
  const period = periodOf(counts);
  const proof = period ? finder.prove(run, lcm(period, HIDDEN_PERIOD)) : undefined;
  const isWorthTrying =
    (period || age >= FIRST_BLIND_PROOF) && sample * run.population() <= BLIND_PROOF_COST;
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
