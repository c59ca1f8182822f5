// What every family of rules answers for. Rules cross threads, so they are plain data, and each
// answer is a field or a switch over `kind`: the compiler lists those that a new family lacks.

import { ALIVE, DEAD, type State } from '../cells/cell.ts';
import { RuleError } from '../errors.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import type { Span } from './spans.ts';

export type Rule = LifeLikeRule | TableRule | HistoryRule | LargerThanLifeRule;

interface RuleFacts {
  /** What files and people call it, such as `B3/S23`: one spelling for equal rules. Golly reads it. */
  readonly notation: string;
  /** The text that defines it whole, which is what to store or send: see rule-source.ts. */
  readonly source: string;
  readonly states: number;
  /** How many cells away the furthest neighbour lies. */
  readonly range: number;
}

/** Births and survivals follow from the adjacent cells. More than 2 states make it Generations. */
export interface LifeLikeRule extends RuleFacts {
  readonly kind: 'life-like';
  readonly neighbourhood: Neighbourhood;
  /** Whether a dead cell is born, for each value of `Neighbours`. */
  readonly birth: readonly boolean[];
  /** Whether a live cell survives, for each value of `Neighbours`. */
  readonly survival: readonly boolean[];
}

/** A rule of two states whose cells carry marks: see history.ts. Odd states are alive. */
export interface HistoryRule extends RuleFacts {
  readonly kind: 'history';
  readonly base: LifeLikeRule;
  readonly suffix: 'History' | 'Super';
  readonly neighbourhood: Neighbourhood;
  /** One of each for every state. */
  readonly colours: readonly StateColour[];
  readonly names: readonly string[];
}

/** Births and survivals follow from a count of the cells in range: see larger-than-life.ts. */
export interface LargerThanLifeRule extends RuleFacts {
  readonly kind: 'larger-than-life';
  /** The grid that it is meant for. */
  readonly neighbourhood: Neighbourhood;
  /** The sign after its `N`. For `@` and `W`, `weights` has the square around a cell, row by row. */
  readonly shape: string;
  readonly weights?: readonly number[];
  /** What a cell in each state counts for, if not just 1 for a live one. */
  readonly stateWeights?: readonly number[];
  readonly countsMiddle: boolean;
  readonly birth: readonly Span[];
  readonly survival: readonly Span[];
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** Any rule of the adjacent cells, as a rule file defines it. Its `notation` is its name. */
export interface TableRule extends RuleFacts {
  readonly kind: 'table';
  readonly neighbourhood: Neighbourhood;
  readonly tree: RuleTree;
  /** One of each for every state. */
  readonly colours: readonly Rgb[];
  readonly names: readonly string[];
}

/**
 * A decision tree with no two nodes alike. From `root`, `at = nodes[at + state]` for each of the
 * `TREE_INPUTS` in turn ends at the next state. Empty space stays empty.
 */
export interface RuleTree {
  readonly neighbours: 4 | 8;
  /** Whether it asks for the centre first as well as last, which keeps a tree of many states small. */
  readonly centreFirst: boolean;
  readonly nodes: Uint32Array;
  readonly root: number;
}

/** The one way from any rule into the code that is only for Life-like ones. */
export function asLifeLike(rule: Rule): LifeLikeRule {
  switch (rule.kind) {
    case 'life-like':
      return rule;
    case 'table':
      throw new RuleError(`this needs a Life-like rule, and ${rule.notation} is a rule table`);
    case 'history':
      throw new RuleError(`this needs a Life-like rule, and ${rule.notation} has marks`);
    case 'larger-than-life':
      throw new RuleError('this needs a Life-like rule, and not Larger than Life');
  }
}

/** The rule that the live cells follow: for History and Super the one without its suffix. */
export function liveRuleOf(rule: Rule): Exclude<Rule, HistoryRule> {
  return rule.kind === 'history' ? rule.base : rule;
}

export function isAlive(rule: Rule, state: State): boolean {
  switch (rule.kind) {
    case 'life-like':
    case 'larger-than-life':
      return state === ALIVE;
    case 'table':
      return state !== DEAD;
    case 'history':
      return state % 2 === 1;
  }
}

export function stateName(rule: Rule, state: State): string {
  switch (rule.kind) {
    case 'life-like':
    case 'larger-than-life':
      return state === DEAD ? 'dead' : state === ALIVE ? 'alive' : 'dying';
    case 'table':
    case 'history':
      return rule.names[state] ?? `state ${state}`;
  }
}

/**
 * One of a theme's colours, a place from 0 to 1 along its ramp for dying cells, or the rule's own:
 * one for any board, or one for each theme's.
 */
export type StateColour =
  | 'dead'
  | 'alive'
  | { readonly dying: number }
  | { readonly own: Rgb }
  | { readonly light: Rgb; readonly dark: Rgb };

export function stateColour(rule: Rule, state: State): StateColour {
  switch (rule.kind) {
    case 'life-like':
    case 'larger-than-life':
      if (state === DEAD) return 'dead';
      if (isAlive(rule, state)) return 'alive';
      return { dying: Math.min((state - 2) / Math.max(rule.states - 3, 1), 1) };
    case 'table':
      return state === DEAD ? 'dead' : { own: rule.colours[state] ?? rule.colours[ALIVE]! };
    case 'history':
      return rule.colours[state] ?? 'alive';
  }
}
