import { ALIVE, DEAD, type State } from '../cells/cell.ts';
import type { Neighbours } from './neighbourhood.ts';
import type { LifeLikeRule } from './rule.ts';

/** The rule, taken literally. */
export function nextState(rule: LifeLikeRule, state: State, neighbours: Neighbours): State {
  if (state === DEAD) return rule.birth[neighbours] ? ALIVE : DEAD;
  if (state === ALIVE && rule.survival[neighbours]) return ALIVE;
  return (state + 1) % rule.states;
}

export function hasB0(rule: LifeLikeRule): boolean {
  return rule.birth[0]!;
}

/** With B0 and without S8, empty space is alive at odd generations and dead at even ones. */
export function strobes(rule: LifeLikeRule): boolean {
  return hasB0(rule) && !rule.survival[255];
}

/**
 * The rule as the engines run it. With B0 all of empty space comes alive, so, as in Golly, the
 * cells that are stored, shown and counted are those that differ from that background.
 */
export function nextStoredState(
  rule: LifeLikeRule,
  state: State,
  neighbours: Neighbours,
  oddGeneration: boolean,
): State {
  if (!hasB0(rule)) return nextState(rule, state, neighbours);
  const now = !strobes(rule) || oddGeneration ? ALIVE : DEAD;
  const next = strobes(rule) ? now ^ ALIVE : now;
  return nextState(rule, state ^ now, neighbours ^ (now * 255)) ^ next;
}
