// History and Super taken literally, as Golly runs them. kernels/history/states.ts is the
// fast way.

import { ALIVE, DEAD, type State } from '../cells/cell.ts';
import { WALL } from './history.ts';
import { COUNTED } from './neighbourhood.ts';
import type { HistoryRule } from './rule.ts';

const [MARKED, MARKED_DEAD, START] = [3, 4, 5];
const [GATE, GATE_DEAD] = [7, 8];
const TRAIL_LEAVERS = [9, 11];
/** From here on, live cells leave no trail and dead ones are labels. */
const NO_TRAIL = 13;
const [VANISHING, REMOVABLE, HIDDEN] = [14, 16, 24];
const [FIRST_CYCLING, SECOND_CYCLING, THIRD_CYCLING] = [18, 20, 22];

export function isOdd(state: State): boolean {
  return state % 2 === 1;
}

/** Whether a state belongs to its place, and not to whatever passes over it. */
export function isMark(state: State): boolean {
  return state >= MARKED && state <= GATE_DEAD;
}

/** @param around the states at `NEIGHBOUR_OFFSETS`. */
export function nextHistoryState(
  { base }: HistoryRule,
  state: State,
  around: readonly State[],
): State {
  const counted = around.filter((_, bit) => (COUNTED[base.neighbourhood] >> bit) & 1);
  if (counted.includes(WALL)) {
    if (state === GATE || state === GATE_DEAD || state >= NO_TRAIL) return DEAD;
    if (isOdd(state)) return afterDeath(state);
  }
  const neighbours = around.reduce((bits, each, bit) => bits | ((each % 2) << bit), 0);
  if (isOdd(state)) return base.survival[neighbours] ? state : afterDeath(state);
  if (!base.birth[neighbours]) return nextLabel(state, counted);
  return afterBirth(state, inherited(counted));
}

export function afterBirth(state: State, inherited: State): State {
  return state === WALL ? WALL : isMark(state) ? state - 1 : inherited;
}

export function afterDeath(state: State): State {
  return state >= NO_TRAIL ? DEAD : state === START ? MARKED_DEAD : state + 1;
}

/** The state that a newborn's parents agree on. In History that is always 1. */
function inherited(neighbours: readonly State[]): State {
  const parents = [...new Set(neighbours.filter(isOdd))];
  const onlyBeside = (bystander: State): State => {
    const others = parents.filter((parent) => parent !== bystander);
    return others.length === 1 ? others[0]! : DEAD;
  };
  if (onlyBeside(MARKED) >= NO_TRAIL) return onlyBeside(MARKED);
  if (TRAIL_LEAVERS.includes(onlyBeside(GATE))) return onlyBeside(GATE);
  return parents.every((parent) => parent === GATE || parent >= NO_TRAIL) ? NO_TRAIL : ALIVE;
}

/** What becomes of a cell that stays dead. */
function nextLabel(state: State, neighbours: readonly State[]): State {
  const touched = neighbours.some(isOdd) || neighbours.includes(VANISHING);
  const catching = (label: State): State => (neighbours.includes(label) ? label : state);
  switch (state) {
    case VANISHING:
      return DEAD;
    case REMOVABLE:
      return touched ? VANISHING : state;
    case FIRST_CYCLING:
      return catching(THIRD_CYCLING);
    case SECOND_CYCLING:
      return catching(FIRST_CYCLING);
    case THIRD_CYCLING:
      return catching(SECOND_CYCLING);
    case HIDDEN:
      return touched ? FIRST_CYCLING : catching(FIRST_CYCLING);
    default:
      return state;
  }
}
