import type { TimelineSummary } from '../../../world/timeline/timeline.ts';

/** The generations that the scrubber covers, both ends included. */
export interface TimeSpan {
  readonly start: bigint;
  readonly end: bigint;
}

/** Finer than any screen, and exact however long the span. */
const STEPS = 100_000n;

/** How far `value` is through `whole`, from 0 to 1. */
export function shareOf(value: bigint, whole: bigint): number {
  return whole > 0n ? Number((value * STEPS) / whole) / Number(STEPS) : 1;
}

export function placeOf(generation: bigint, { start, end }: TimeSpan): number {
  return Math.min(shareOf(generation - start, end - start), 1);
}

export function generationAt(place: number, { start, end }: TimeSpan): bigint {
  const steps = BigInt(Math.round(Math.min(Math.max(place, 0), 1) * Number(STEPS)));
  return start + ((end - start) * steps + STEPS / 2n) / STEPS;
}

/** The population as an SVG path across a square of 1, with 0 at its foot, as far as it is known. */
export function curveOf({ samples }: TimelineSummary, span: TimeSpan): string {
  const peak = samples.reduce(
    (most, { population }) => (population > most ? population : most),
    1n,
  );
  const heights = samples.map(({ population }) => (1 - shareOf(population, peak)).toFixed(4));
  const points = samples.map(
    ({ generation }, at) => `L${placeOf(generation, span)} ${heights[at]}`,
  );
  return `M0 ${heights[0] ?? 1}${points.join('')}`;
}
