// What `petri identify` and `petri census` say, for programs. The analysis loads when first used.

import type { AnalysisContext } from '../analysis/context.ts';
import { MAX_LIMIT } from '../analysis/limits.ts';
import type { Pattern } from '../core/pattern.ts';
import type { EngineOptions } from '../engines/engines.ts';
import { patternFrom } from './public-functions.ts';
import type { PublicPattern } from './public-pattern.ts';
import { checkEngine } from './run-pattern.ts';
import { runtime } from './runtime.ts';

export interface AnalysisOptions extends EngineOptions {
  /** The most generations to search. */
  readonly limit?: number;
}

export interface Identity {
  readonly kind: 'still life' | 'oscillator' | 'spaceship' | 'dies' | 'unknown';
  /** These three are 0 unless it repeats. It moves right by `dx`, and down by `dy`, in a period. */
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  readonly apgcode: string | null;
  readonly name: string | null;
}

export interface Census {
  /** `frozen` and `repeating` leave aside any ships that fly off for good. */
  readonly outcome: 'died' | 'frozen' | 'repeating' | 'unsettled';
  /** When it settled; if it has not, how far it was followed. */
  readonly generation: bigint;
  readonly population: number | null;
  readonly period: number;
  /** The commonest first. */
  readonly objects: readonly (Omit<Identity, 'dx' | 'dy'> & { readonly count: number })[];
}

/** What a whole pattern is. One that only turns into something periodic is `unknown`. */
export async function identify(
  given: PublicPattern | string,
  options: AnalysisOptions = {},
): Promise<Identity> {
  const pattern = patternFrom(given);
  const context = await contextFor(pattern, options);
  const found = (await import('../analysis/identify.ts')).identify(pattern, context, options.limit);
  const { kind, period, dx, dy, apgcode = null, name = null } = found;
  return { kind, period, dx, dy, apgcode, name };
}

/** Runs a pattern until it has settled, and counts the objects that are left. */
export async function census(
  given: PublicPattern | string,
  options: AnalysisOptions = {},
): Promise<Census> {
  const pattern = patternFrom(given);
  const context = await contextFor(pattern, options);
  const { takeCensus } = await import('../analysis/census.ts');
  const found = takeCensus(pattern, context, options.limit);
  const objects = found.rows.map(({ identity, sightings }) => {
    const { name = null, apgcode = null, kind, period } = identity;
    return { name, apgcode, kind, period, count: sightings.length };
  });
  const { outcome, generation, population = null, period } = found;
  return { outcome, generation, population, period, objects };
}

async function contextFor(
  { rule }: Pattern,
  { limit = 1, ...options }: AnalysisOptions,
): Promise<AnalysisContext> {
  checkEngine(options);
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
    throw new RangeError(`the limit must be a whole number from 1 to ${MAX_LIMIT}`);
  }
  const createEngine = await runtime.enginesFor([rule]);
  const { AnalysisContext } = await import('../analysis/context.ts');
  return new AnalysisContext((pattern) => createEngine(pattern, options));
}
