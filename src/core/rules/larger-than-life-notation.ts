// Larger than Life's three notations, read and written as Golly does:
//
//     R5,C0,M1,S34..58,B34..45,NM      R3,C2,S0,7-12,B8,12,N2      5,34,45,34,58

import { MAX_GAUSSIAN_RANGE, MAX_RANGE, MAX_STATES } from '../limits.ts';
import { grouped } from '../phrases.ts';
import { NAMED_SHAPES, sumOf, weightsOf } from './larger-than-life.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import { TRIANGULAR, type Refuse } from './refusal.ts';
import type { LargerThanLifeRule } from './rule.ts';
import { isInSpans, mergedSpans, type Span } from './spans.ts';

const START = String.raw`^R(?<range>\d+),(?:C(?<states>\d+),)?`;
const LIST = String.raw`(?:\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)?`;
const SHAPE = String.raw`(?:,N(?<shape>.)(?<detail>.*))?$`;

const MCELL = new RegExp(
  String.raw`${START}M(?<middle>[01]),S(?<survival>\d+\.\.\d+),B(?<birth>\d+\.\.\d+)${SHAPE}`,
);
const HROT = new RegExp(`${START}S(?<survival>${LIST}),B(?<birth>${LIST})${SHAPE}`);
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;

/** What follows `N@` or `NW`. */
const SPELLED_OUT = /^(?<digits>[\dA-F]*)(?:,(?<ofStates>[\dA-F]+))?(?<grid>[HL]?)$/;

const GRIDS: Record<string, Neighbourhood> = {
  N: 'vonNeumann',
  H: 'hexagonal',
  A: 'hexagonal',
  '3': 'hexagonal',
};

type Shaped = Pick<LargerThanLifeRule, 'neighbourhood' | 'weights' | 'stateWeights'>;

/** Gives nothing for text that does not set out to be such a rule. */
export function parseLargerThanLife(text: string, refuse: Refuse): LargerThanLifeRule | undefined {
  const spelled = text
    .replace(/\s/g, '')
    .toUpperCase()
    .replace(EVANS, 'R$1,C0,M1,S$4..$5,B$2..$3,NM');
  if (!/^R?\d+,/.test(spelled)) return undefined;
  const parts =
    (MCELL.exec(spelled) ?? HROT.exec(spelled))?.groups ??
    refuse('write Larger than Life like R5,C0,M1,S34..58,B34..45,NM or like R2,C2,S6-9,B7-8,11');
  const { middle, shape = 'M', detail = '' } = parts;

  const range = Number(parts.range);
  const furthest = shape === 'G' ? MAX_GAUSSIAN_RANGE : MAX_RANGE;
  if (range < 1 || range > furthest) refuse(`its range must be from 1 to ${furthest}`);
  const states = Math.max(Number(parts.states ?? 0), 2);
  if (states > MAX_STATES) refuse(`a rule has 2 to ${MAX_STATES} states`);

  const shaped = parseShape(shape, detail, range, states, refuse);
  const counting = { ...shaped, range, shape, countsMiddle: middle === '1' };
  const [survival, birth] = [parseSpans(parts.survival!, refuse), parseSpans(parts.birth!, refuse)];

  const counts = middle
    ? `M${middle},S${survival[0]!.join('..')},B${birth[0]!.join('..')}`
    : `S${formatSpans(survival)},B${formatSpans(birth)}`;
  const ending = shape === 'M' && !middle ? '' : `,N${shape}${detail}`;
  const notation = `R${range},C${states > 2 ? states : 0},${counts}${ending}`;
  const rule: LargerThanLifeRule = {
    kind: 'larger-than-life',
    notation,
    source: notation,
    states,
    ...counting,
    birth,
    survival,
  };
  // Older programs let the first notation count up to the middle cell, with `M1` or without.
  checkCounts(rule, middle === '0' ? 1 : 0, refuse);
  return rule;
}

function parseShape(
  shape: string,
  detail: string,
  range: number,
  states: number,
  refuse: Refuse,
): Shaped {
  if (shape === 'L') refuse(TRIANGULAR);
  if (NAMED_SHAPES[shape] && !detail) return { neighbourhood: GRIDS[shape] ?? 'moore' };
  if (shape !== '@' && shape !== 'W') refuse('it has no neighbourhood of that name');

  const { digits, ofStates, grid } =
    SPELLED_OUT.exec(detail)?.groups ?? refuse(`N${shape} is followed by hexadecimal digits`);
  if (grid === 'L') refuse(TRIANGULAR);
  if (ofStates && shape === '@') refuse('only NW has weights of states');
  if (ofStates && ofStates.length !== states) refuse(`it needs ${states} weights of states`);
  const parse = shape === '@' ? parseMask : parseWeights;
  return {
    neighbourhood: grid ? 'hexagonal' : 'moore',
    weights: parse(digits!, (2 * range + 1) ** 2, refuse),
    stateWeights: ofStates ? numbersOf(ofStates, 1) : undefined,
  };
}

/** A bit for each cell but the middle one. */
function parseMask(digits: string, cells: number, refuse: Refuse): number[] {
  const needed = (cells - 1) / 4;
  if (digits.length !== needed) refuse(`at this range, N@ has ${grouped(needed)} digits`);
  const bits = numbersOf(digits, 1).flatMap((four) => [3, 2, 1, 0].map((at) => (four >> at) & 1));
  bits.splice(bits.length / 2, 0, 0);
  return bits;
}

/** One or two digits for each cell; the highest bit is the sign. */
function parseWeights(digits: string, cells: number, refuse: Refuse): number[] {
  const width = digits.length / cells;
  if (width !== 1 && width !== 2) {
    refuse(`at this range, NW has ${grouped(cells)} or ${grouped(2 * cells)} digits`);
  }
  const sign = 16 ** width / 2;
  return numbersOf(digits, width).map((weight) => (weight < sign ? weight : sign - weight));
}

function numbersOf(digits: string, width: number): number[] {
  return Array.from({ length: digits.length / width }, (_, index) =>
    parseInt(digits.slice(index * width, (index + 1) * width), 16),
  );
}

function parseSpans(list: string, refuse: Refuse): Span[] {
  const spans = (list.match(/[^,]+/g) ?? []).map((term): Span => {
    const [least, most = least] = term.split(/-|\.\./).map(Number);
    if (least! > most!) refuse(`${term} runs backwards`);
    return [least!, most!];
  });
  return mergedSpans(spans);
}

function formatSpans(spans: readonly Span[]): string {
  return spans.map(([least, most]) => (least === most ? least : `${least}-${most}`)).join();
}

function checkCounts(rule: LargerThanLifeRule, spare: number, refuse: Refuse): void {
  const { birth, survival, stateWeights, shape, countsMiddle } = rule;
  const weights = weightsOf(rule);
  const heaviest = Math.max(...(stateWeights ?? [1]));
  const highest = heaviest * sumOf(weights, (weight) => Math.max(weight, 0));
  const allowed = highest + (shape === 'W' && countsMiddle ? 1 : spare);
  if ([...birth, ...survival].some(([, most]) => most > allowed)) {
    refuse(`its neighbourhood counts up to ${grouped(highest)}`);
  }
  if (stateWeights && isInSpans(birth, stateWeights[0]! * sumOf(weights))) {
    refuse('with weights of states, empty space cannot give birth');
  }
  if (!stateWeights && rule.states > 2 && isInSpans(birth, 0)) {
    refuse('a rule with dying states cannot have B0');
  }
}
