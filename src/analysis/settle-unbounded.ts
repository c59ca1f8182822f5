// When an unbounded world has settled.
//
// It never repeats as a whole, as its gliders fly on. So the search runs in growing leaps, and after
// each samples the population. If that has a period, it tries for a proof: that the cells fall
// into objects, that each of them repeats, and that no two will ever meet. Only a proof ends the
// search. The generation of settling is then the first that the objects, run backwards, explain.

import { LimitError } from '../core/errors.ts';
import { lcm, moves } from '../core/geometry/motion.ts';
import type { Pattern } from '../core/pattern.ts';
import { asLifeLike } from '../core/rules/rule.ts';
import type { Engine } from '../engines/engine.ts';
import { noAsh, type Ash } from './ash.ts';
import { cycleOf, phaseAfter, type Cycle } from './cycle.ts';
import { stayApart } from './encounters.ts';
import { MAX_POPULATION, MAX_SPAN } from './limits.ts';
import { firstGeneration } from './recurrence.ts';
import { separate } from './separate.ts';
import { OPEN_TOPOLOGY } from './shape-topology.ts';
import { inReadingOrder, sameShape, shapeOf } from './shape.ts';

/** In generations: twice the period of a pentadecathlon, and some to spare. */
const SHORTEST_SAMPLE = 36;
const LONGEST_SAMPLE = 4096;
/** Gliders and blinkers repeat in this, though their population never changes. */
const HIDDEN_PERIOD = 4;
/** Many periods together hide each other, so now and then a proof is tried without one. */
const FIRST_BLIND_PROOF = 4096;
/** In cells times generations: what may go on a proof that is not likely to work. */
const BLIND_PROOF_COST = 200_000;

type Proof = Omit<Ash, 'since'>;

/** @param engine holds the pattern at generation 0. If it does not settle, it is left at the end. */
export function settleUnbounded(pattern: Pattern, engine: Engine, limit: number): Ash | undefined {
  let failed = false;
  let nextBlindProof = FIRST_BLIND_PROOF;
  while (engine.population() <= MAX_POPULATION) {
    const age = Number(engine.generation);
    const sampleLength = Math.min(Math.max(age >> 5, SHORTEST_SAMPLE), LONGEST_SAMPLE);
    const period = periodOfPopulation(engine, sampleLength);
    const population = Number(engine.population());
    const affordable = sampleLength * population <= BLIND_PROOF_COST;

    if (period || (age >= nextBlindProof && affordable)) {
      const span = period && !(failed && affordable) ? lcm(period, HIDDEN_PERIOD) : sampleLength;
      const proof = prove(engine, span);
      if (proof) return { ...proof, since: firstExplained(pattern, engine, proof) };
      if (period) failed = true;
      else nextBlindProof *= 4;
    }
    if (age >= limit) break;
    const next = Math.min(age + Math.max(age >> 2, 2 * sampleLength), limit);
    engine.advance(BigInt(Math.max(next - Number(engine.generation), 0)));
  }
  return undefined;
}

function periodOfPopulation(engine: Engine, generations: number): number | undefined {
  const counts = Array.from({ length: generations }, () => {
    engine.advance(1n);
    return engine.population();
  });
  for (let period = 1; period <= generations / 2; period++) {
    if (counts.every((count, at) => at < period || count === counts[at - period])) return period;
  }
  return undefined;
}

function prove(engine: Engine, span: number): Proof | undefined {
  const now = Number(engine.generation);
  if (engine.population() === 0n) return noAsh(now);
  const origin = engine.bounds();
  if (origin.width > MAX_SPAN || origin.height > MAX_SPAN) {
    throw new LimitError('its cells lie more than 2^48 apart');
  }
  const rule = asLifeLike(engine.rule);
  const separation = separate(shapeOf(engine.snapshot(), origin), rule, OPEN_TOPOLOGY, span);
  if (!separation) return undefined;

  const objects: Cycle[] = [];
  for (const shape of separation.objects) {
    const cycle = cycleOf(shape, rule, span);
    if (!cycle) return undefined;
    objects.push(cycle);
  }
  const period = objects.reduce((all, cycle) => (moves(cycle) ? all : lcm(all, cycle.period)), 1);
  const proof = { origin, seenAt: now + separation.after, period, objects, edgeDependent: [] };
  // If they settled only while being separated, objects with one parent would count as one.
  return explains(proof, engine) && stayApart(objects, span) ? proof : undefined;
}

function explains({ origin, seenAt, objects }: Proof, engine: Engine): boolean {
  const expected = objects.flatMap((cycle) =>
    phaseAfter(cycle, Number(engine.generation) - seenAt),
  );
  if (BigInt(expected.length) !== engine.population()) return false;
  return sameShape(inReadingOrder(expected), shapeOf(engine.snapshot(), origin));
}

function firstExplained({ cells }: Pattern, engine: Engine, proof: Proof): number {
  const last = Number(engine.generation);
  engine.load(cells, 0n);
  return firstGeneration(engine, last, () => explains(proof, engine));
}
