// Soups that grow for ever at a steady rate: a puffer, a gun or a rake has come out of them.

import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { AshFinder, Survey } from '../analysis/ash-finder.ts';
import { MAX_POPULATION } from '../analysis/limits.ts';
import type { Run } from '../analysis/run.ts';
import { periodOf, samplePopulation } from '../analysis/settle-unbounded.ts';
import type { Shape } from '../analysis/shape.ts';

/** Something that grows, with what lies within its reach. */
interface Grower {
  readonly apgcode: string;
  readonly shape: Shape;
}

export interface Growth extends Omit<Survey, 'rest'> {
  /** The population gains the same in every so many generations. */
  readonly period: number;
  readonly growers: readonly Grower[];
}

/** What following a soup takes, beside its run. */
export interface SoupTools {
  readonly finder: AshFinder;
  /** Past this, it has exploded. */
  readonly mostCells: number;
  /** Starts a run of a part of it, and leaves the soup's own run as it is. */
  runAlone(shape: Shape): Run;
}

/** The population is sampled at every so many generations, which hides the commonest periods. */
const STRIDE = 12;
/** A growth counts as steady when it has gone through this many periods in each of two samples. */
const PERIODS = 4;
/** In generations: long enough for a trail to join the parts of any likely oscillator. */
const SHORTEST_SPAN = 256;

/** Watches a run for half its age, and if it grows steadily, for as long again and a little more. */
export function findGrowth(
  run: Run,
  { finder, mostCells, runAlone }: SoupTools,
): Growth | undefined {
  const strides = Math.ceil(run.generation / 2 / STRIDE);
  const first = samplePopulation(run, strides, STRIDE, mostCells);
  if (!first || !lagOfGrowth(first)) return undefined;
  const second = samplePopulation(run, strides, STRIDE, MAX_POPULATION);
  const lag = second && lagOfGrowth([...first, ...second]);
  if (!lag) return undefined;

  const period = lag * STRIDE;
  // A puffer's own period may be twice that of its population, as it leans left and then right.
  const span = period * Math.max(Math.ceil(SHORTEST_SPAN / period), 2);
  const { rest, ...survey } = finder.survey(run, span);
  const growers = rest.flatMap((shape) => {
    const apgcode = growthCodeOf(runAlone(shape), span);
    return apgcode ? [{ apgcode, shape }] : [];
  });
  if (growers[0]) return { ...survey, period, growers };

  // No part grows alone, so the growing thing is all of them.
  const apgcode = growthCodeOf(run, span);
  return apgcode ? { ...survey, period, growers: [{ apgcode, shape: rest.flat() }] } : undefined;
}

/** The generation since which a growth has been steady. The run starts at generation 0. */
export function growingSince(run: Run, { seenAt, period }: Growth): number {
  const counts = [run.population(), ...samplePopulation(run, seenAt / STRIDE, STRIDE, Infinity)!];
  return STRIDE * (counts.findLastIndex((_, at) => bends(counts, at, period / STRIDE)) + 1);
}

/**
 * Catagolue's name for linear growth, `yl` and then: the period of the population's gains, the
 * period of what it leaves, the cells gained, and a hash of how they come.
 */
function growthCodeOf(run: Run, span: number): string | undefined {
  // What was cut off from its surroundings may take a while to find its stride.
  run.advance(2 * span);
  const counts = samplePopulation(run, PERIODS * span, 1, MAX_POPULATION);
  const period = counts && lagOfGrowth(counts);
  if (!period) return undefined;

  const gainsOver = (lag: number): number[] =>
    counts.slice(lag).map((count, at) => count - counts[at]!);
  const debrisPeriod = periodOf(gainsOver(period))!;
  const gains = gainsOver(debrisPeriod).slice(0, period).map(BigInt);
  const moment = (power: bigint): bigint => gains.reduce((sum, gain) => sum + gain ** power, 0n);
  const hash = bytesToHex(md5(utf8ToBytes(`${moment(2n)}#${moment(3n)}`)));
  return `yl${period}_${debrisPeriod}_${moment(1n)}_${hash}`;
}

/** The shortest lag at which every one of some populations lies on a line, if they rise. */
function lagOfGrowth(counts: readonly number[]): number | undefined {
  for (let lag = 1; lag <= counts.length / PERIODS; lag++) {
    if (counts.some((_, at) => bends(counts, at, lag))) continue;
    return counts.slice(0, lag).some((count, at) => counts[at + lag]! > count) ? lag : undefined;
  }
  return undefined;
}

function bends(counts: readonly number[], at: number, lag: number): boolean {
  return (
    at + 2 * lag < counts.length && counts[at]! + counts[at + 2 * lag]! !== 2 * counts[at + lag]!
  );
}
