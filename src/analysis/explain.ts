import { ALIVE, DEAD, type State } from '../core/cells/cell.ts';
import { counted } from '../core/phrases.ts';
import { hasB0, nextStoredState } from '../core/rules/life-like.ts';
import {
  countNeighbours,
  NEIGHBOUR_OFFSETS,
  type Neighbours,
} from '../core/rules/neighbourhood.ts';
import { countsOf, type Transition } from '../core/rules/rule-counts.ts';
import type { LifeLikeRule } from '../core/rules/rule.ts';
import { lookUpIn, type Shape } from './shape.ts';
import { wallsOf, type Surroundings } from './surroundings.ts';

/** Life's four rules; then an empty cell that stays so, and what only other rules have. */
export type Cause =
  | 'underpopulation'
  | 'survival'
  | 'overcrowding'
  | 'birth'
  | 'no birth'
  | 'wrong neighbours'
  | 'ageing'
  | 'B0';

/** What happens next to a cell, and why. */
export interface Explanation {
  readonly state: State;
  readonly next: State;
  readonly neighbours: Neighbours;
  readonly cause: Cause;
  readonly sentence: string;
}

/** Explains the centre of some surroundings, where a wall may have the last word. */
export function explainCentre(around: Surroundings): Explanation {
  const plain = explain(around.shape, around.rule, around.generation);
  if (!wallsOf(around)(0, 0, plain.state === ALIVE)) return plain;
  return plain.state === ALIVE
    ? {
        ...plain,
        next: DEAD,
        cause: 'wrong neighbours',
        sentence: 'This cell dies, as it lies beside a wall.',
      }
    : {
        ...plain,
        next: DEAD,
        cause: 'no birth',
        sentence: 'This is a wall: it never comes alive, and kills the cells beside it.',
      };
}

/** Explains the cell at 0,0 of a shape. */
export function explain(shape: Shape, rule: LifeLikeRule, generation = 0n): Explanation {
  const at = lookUpIn(shape);
  const state = at(0, 0)?.state ?? DEAD;
  const neighbours = NEIGHBOUR_OFFSETS.reduce(
    (bits, [dx, dy], bit) => (at(dx, dy)?.state === ALIVE ? bits | (1 << bit) : bits),
    0,
  );
  const next = nextStoredState(rule, state, neighbours, generation % 2n !== 0n);
  const count = countNeighbours(neighbours, rule.neighbourhood);
  const cause = causeOf(rule, state, next, count);
  return { state, next, neighbours, cause, sentence: sentenceFor(cause, rule, next, count) };
}

function causeOf(rule: LifeLikeRule, state: State, next: State, count: number): Cause {
  if (hasB0(rule)) return 'B0';
  if (state === DEAD) return next === ALIVE ? 'birth' : 'no birth';
  if (state !== ALIVE) return 'ageing';
  if (next === ALIVE) return 'survival';
  const enough = countsFor(rule, 'survival');
  if (count < enough[0]!) return 'underpopulation';
  return count > enough.at(-1)! ? 'overcrowding' : 'wrong neighbours';
}

function sentenceFor(cause: Cause, rule: LifeLikeRule, next: State, count: number): string {
  const having = `With ${count ? counted(count, 'live neighbour') : 'no live neighbours'}`;
  const lives = need(rule, 'survival', count);
  switch (cause) {
    case 'underpopulation':
    case 'overcrowding':
      return `${having}, this cell dies of ${cause}: ${lives}.`;
    case 'wrong neighbours':
      return `${having}, this cell dies: ${lives}.`;
    case 'survival':
      return `${having}, this cell survives.`;
    case 'birth':
      return `${having}, this empty cell comes alive: a birth.`;
    case 'no birth':
      return `${having}, this cell stays empty: ${need(rule, 'birth', count)}.`;
    case 'ageing':
      return `This cell is dying, whatever its neighbours do: it ${next ? 'fades further' : 'is gone'} next.`;
    case 'B0':
      return (
        `${having}, this cell ${next ? 'shows' : 'is blank'} next. In a rule with B0, ` +
        'the cells that show are those that differ from the empty space around them.'
      );
  }
}

function need(rule: LifeLikeRule, transition: Transition, count: number): string {
  const counts = countsFor(rule, transition);
  if (counts.length === 0) return `this rule has no ${transition}`;
  if (counts.includes(count)) return `${transition} needs them in another arrangement`;
  const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(counts.map(String));
  return `${transition} needs ${counts.length === 1 ? 'exactly ' : ''}${choices}`;
}

/** The numbers of neighbours that qualify, in at least one arrangement. */
function countsFor(rule: LifeLikeRule, transition: Transition): number[] {
  return countsOf(rule, transition).flatMap((shapes, count) => (shapes === 'none' ? [] : [count]));
}
