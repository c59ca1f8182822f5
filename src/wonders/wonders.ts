import { PetriError } from '../core/errors.ts';
import { AND_GATE, BANNER, COUNTER, FACTORY, NOT_GATE, OR_GATE } from './scenes/machines.ts';
import {
  FIVE_CELLS,
  GUN_AND_EATER,
  RACE,
  SPACEFILLER,
  STRAIGHT_LINE,
  TO_THE_MOON,
} from './scenes/life.ts';
import { BRAIN, BUGS, LANGTONS_ANT, MAZE, REPLICATOR, RUG } from './scenes/other-rules.ts';
import type { Wonder } from './wonder.ts';

/** The gallery's sections. */
export const SECTIONS: Record<string, readonly Wonder[]> = {
  Life: [FIVE_CELLS, GUN_AND_EATER, RACE, SPACEFILLER, STRAIGHT_LINE, TO_THE_MOON],
  Machines: [NOT_GATE, AND_GATE, OR_GATE, COUNTER, FACTORY, BANNER],
  'Other rules': [LANGTONS_ANT, BUGS, REPLICATOR, RUG, MAZE, BRAIN],
};

export const WONDERS: readonly Wonder[] = Object.values(SECTIONS).flat();

export function wonderWithId(id: string): Wonder {
  const wonder = WONDERS.find((other) => other.id === id);
  if (!wonder) throw new PetriError(`there is no wonder called "${id.slice(0, 40)}"`);
  return wonder;
}

/** The last leads back to the first. */
export function wonderAfter(wonder: Wonder): Wonder {
  return WONDERS[(WONDERS.indexOf(wonder) + 1) % WONDERS.length]!;
}
