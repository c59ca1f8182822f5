// A rule in the terms of the kernel.

import { DEAD } from '../../core/cells/cell.ts';
import {
  fillsEmptySpace,
  shapeWeights,
  sumOf,
  weightOfState,
  weightsOf,
} from '../../core/rules/larger-than-life.ts';
import type { LargerThanLifeRule } from '../../core/rules/rule.ts';
import { isInSpans, spansWithin, spansWithout, type Span } from '../../core/rules/spans.ts';
import { planCounting, type CountingPlan } from './counting-plan.ts';

/** The counts at which a dead cell is born, and those at which a live one survives. */
interface Thresholds {
  readonly birth: readonly Span[];
  readonly survival: readonly Span[];
}

export interface Program extends CountingPlan {
  readonly sumBytes: number;
  /** Less that of a dead cell, so that empty space adds nothing. */
  readonly stateWeights?: readonly number[];
  /** For even generations and for odd ones, in the counts that the plan gives. No list is empty. */
  readonly thresholds: readonly [Thresholds, Thresholds];
}

const EVERY_COUNT: Span = [-Infinity, Infinity];

export function programOf(rule: LargerThanLifeRule): Program {
  // A shape is simplest with its own middle. Only a live cell's count has that in it.
  const [counted, weights] = [weightsOf(rule), shapeWeights(rule)];
  const extra = weights[weights.length >> 1]! - counted[counted.length >> 1]!;
  const plan = planCounting(weights, rule.range);

  const ofDead = weightOfState(rule, DEAD);
  const stateWeights = rule.stateWeights?.map((weight) => weight - ofDead);
  const possible = possibleCounts(weights, stateWeights ?? [0, 1]);
  // The kernel always tests for something, so one count that never comes must fit too.
  const never: Span = [possible[1] + 1, possible[1] + 1];
  const sumBytes = (plan.multiples.length > 0 ? [2, 4] : [1, 2, 4]).find(
    (bytes) => never[0] - possible[0] < 256 ** bytes,
  )!;

  const total = sumOf(counted);
  const inPlan = (spans: readonly Span[], by: number): Span[] => {
    const moved = spans.map(([least, most]): Span => [least + by, most + by]);
    const within = spansWithin(possible, moved);
    return within.length > 0 ? within : [never];
  };
  const thresholdsAt = (odd: boolean): Thresholds => {
    const { birth, survival } = storedThresholds(rule, total, odd);
    const ofEmptySpace = ofDead * total;
    return {
      birth: inPlan(birth, -ofEmptySpace),
      survival: inPlan(survival, extra - ofEmptySpace),
    };
  };
  return { ...plan, sumBytes, stateWeights, thresholds: [thresholdsAt(false), thresholdsAt(true)] };
}

function possibleCounts(weights: Int32Array, stateWeights: readonly number[]): Span {
  const [lightest, heaviest] = [Math.min(...stateWeights), Math.max(...stateWeights)];
  return [
    sumOf(weights, (weight) => Math.min(weight * lightest, weight * heaviest)),
    sumOf(weights, (weight) => Math.max(weight * lightest, weight * heaviest)),
  ];
}

/**
 * With B0, the cells that are stored are those that differ from empty space, as in life-like.ts.
 *
 * @param total the count amid live cells.
 */
function storedThresholds(rule: LargerThanLifeRule, total: number, odd: boolean): Thresholds {
  if (!fillsEmptySpace(rule)) return rule;
  const mirrored = (spans: readonly Span[]): Span[] =>
    spans.map(([least, most]) => [total - most, total - least]);
  const amidLive = { birth: mirrored(rule.survival), survival: mirrored(rule.birth) };
  const strobes = !isInSpans(rule.survival, total);
  if (strobes && odd) return amidLive;
  const { birth, survival } = strobes ? rule : amidLive;
  return { birth: spansWithout(EVERY_COUNT, birth), survival: spansWithout(EVERY_COUNT, survival) };
}
