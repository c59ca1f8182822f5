import { boundsOf } from '../core/cells/cells.ts';
import { RuleError } from '../core/errors.ts';
import { moveBox, type Box } from '../core/geometry/box.ts';
import type { Motion } from '../core/geometry/motion.ts';
import { hasTwistedEdges, isUnbounded } from '../core/geometry/topology.ts';
import type { Pattern } from '../core/pattern.ts';
import { withoutMarks } from '../core/rules/convert-cells.ts';
import type { AshFinder } from './ash-finder.ts';
import { populationAfter, type Ash } from './ash.ts';
import type { Catalogue } from './catalogue.ts';
import type { AnalysisContext } from './context.ts';
import type { Cycle } from './cycle.ts';
import { nonRepeating, type ObjectIdentity } from './identity.ts';
import { CENSUS_LIMIT } from './limits.ts';
import { posesOf } from './poses.ts';
import type { EngineRun } from './run.ts';
import { settleBounded } from './settle-bounded.ts';
import { runUntilSettled, settledSince } from './settle-unbounded.ts';
import { boxAround, formatShape, type Shape } from './shape.ts';
import { wallsMatter } from './walls.ts';

/** `frozen` and `repeating` leave aside any ships that fly off for good. */
type Outcome = 'died' | 'frozen' | 'repeating' | 'unsettled';

/** How a world ends, and what is left. Plain data. */
export interface Census {
  readonly outcome: Outcome;
  /** When it settled; if it has not, how far it was followed. */
  readonly generation: bigint;
  /** When it settled. */
  readonly population?: number;
  /** 0 if it has died or not settled. */
  readonly period: number;
  /** The commonest first. */
  readonly rows: readonly CensusRow[];
}

/** All the objects of one sort. */
export interface CensusRow {
  readonly identity: ObjectIdentity;
  readonly example: Shape;
  readonly sightings: readonly Sighting[];
}

/** One object, and the box that it stays in for a period from `generation` on. */
export interface Sighting extends Motion {
  readonly generation: bigint;
  readonly box: Box;
}

/** Runs a pattern until it has settled, or for `limit` generations, and counts what is left. */
export function takeCensus(
  pattern: Pattern,
  context: AnalysisContext,
  limit = CENSUS_LIMIT,
): Census {
  if (hasTwistedEdges(pattern.topology)) {
    throw new RuleError('objects are not counted on a Klein bottle, a cross-surface or a sphere');
  }
  const { rule } = pattern;
  if (rule.kind === 'history') return censusOfLiveCells(pattern, context, limit);
  if (rule.kind !== 'life-like') {
    throw new RuleError(`objects are counted in Life-like rules, and ${rule.notation} is not one`);
  }
  const run = context.run(pattern);
  const ash = settle(pattern, run, context.finderFor(rule), limit);
  if (!ash) {
    const generation = pattern.generation + BigInt(Math.min(run.generation, limit));
    return { outcome: 'unsettled', generation, period: 0, rows: [] };
  }

  const when = { generation: pattern.generation + BigInt(ash.since), population: ash.population };
  if (when.population === 0) return { outcome: 'died', ...when, period: 0, rows: [] };

  const rows = rowsOf(ash, pattern.generation, context.catalogueFor(rule));
  return { outcome: ash.period > 1 ? 'repeating' : 'frozen', ...when, period: ash.period, rows };
}

function censusOfLiveCells(pattern: Pattern, context: AnalysisContext, limit: number): Census {
  const census = takeCensus(withoutMarks(pattern), context, limit);
  const { width, height } = boundsOf(pattern.cells);
  // Time for a glider that leaves last to pass the furthest wall.
  const leaving = census.period && Math.min(4 * Number(width + height), limit) + census.period;
  if (wallsMatter(pattern, Number(census.generation - pattern.generation) + leaving, context)) {
    throw new RuleError('its walls (state 6) kill cells, which a census cannot follow');
  }
  return census;
}

function settle(
  pattern: Pattern,
  run: EngineRun,
  finder: AshFinder,
  limit: number,
): Ash | undefined {
  if (!isUnbounded(pattern.topology)) return settleBounded(pattern, run, limit);
  const proof = runUntilSettled(run, finder, limit);
  if (!proof) return undefined;
  const since = settledSince(pattern.cells, run, finder, proof);
  return { ...proof, since, population: populationAfter(proof.objects, since - proof.seenAt) };
}

type Counter = (x: number, y: number) => void;

function rowsOf(ash: Ash, start: bigint, catalogue: Catalogue): CensusRow[] {
  const generation = start + BigInt(ash.seenAt);
  const rows = new Map<string, CensusRow & { sightings: Sighting[] }>();
  /** Gives what counts such an object at x,y. */
  const counterOf = (identity: ObjectIdentity, phases: readonly Shape[]): Counter => {
    const { period, dx, dy, apgcode } = identity;
    const poses = (): Shape[] => phases.flatMap((phase) => posesOf(phase, catalogue.rule));
    const sort = apgcode ?? poses().map(formatShape).sort()[0]!;
    if (!rows.has(sort)) rows.set(sort, { identity, example: phases[0]!, sightings: [] });
    const { sightings } = rows.get(sort)!;
    const box = boxAround(phases.flat(), ash.origin);
    return (x, y) =>
      sightings.push({ generation, box: moveBox(box, BigInt(x), BigInt(y)), period, dx, dy });
  };
  const counters = new Map<Cycle, Counter>();
  for (const { cycle, x, y } of ash.objects) {
    if (!counters.has(cycle)) {
      counters.set(cycle, counterOf(catalogue.identityOf(cycle), cycle.phases));
    }
    counters.get(cycle)!(x, y);
  }
  const edgeIdentity = { ...nonRepeating('unknown', ash.period), needsEdges: true };
  for (const shape of ash.edgeDependent) counterOf(edgeIdentity, [shape])(0, 0);

  const label = ({ identity }: CensusRow): string => identity.name ?? `~${identity.apgcode}`;
  return [...rows.values()].sort(
    (a, b) => b.sightings.length - a.sightings.length || (label(a) < label(b) ? -1 : 1),
  );
}
