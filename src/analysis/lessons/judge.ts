import { PetriError } from '../../core/errors.ts';
import { createPattern } from '../../core/pattern.ts';
import { counted } from '../../core/phrases.ts';
import { takeCensus, type Census } from '../census.ts';
import { identify } from '../identify.ts';
import type { Lab } from '../lab.ts';
import { cellsOfShape, type Shape } from '../shape.ts';
import { spellIdentity, spellOutcome, titleOfRow } from '../wording.ts';
import { CHALLENGES, type Trial } from './challenges.ts';
import { cellsIn, isOpen } from './dish.ts';

export interface Verdict {
  readonly solved: boolean;
  /** What the cells did, in a sentence or two. */
  readonly story: string;
  /** How many generations are worth watching. */
  readonly generations: number;
}

/** Nothing that fits in a dish has a longer period. */
const LONGEST_PERIOD = 100;
const MOST_ROWS_TOLD = 3;

/** Runs an answer to a challenge. One that breaks the challenge's terms is refused. */
export function judge(id: string, own: Shape, lab: Lab): Verdict {
  const { dish, mostCells, isMetBy } = CHALLENGES.find((challenge) => challenge.id === id)!;
  if (own.length > mostCells) throw new PetriError(`place at most ${counted(mostCells, 'cell')}`);
  if (!own.every(({ x, y }) => isOpen(dish, x, y))) throw new PetriError('a cell is out of bounds');

  const pattern = createPattern({ cells: cellsOfShape(cellsIn(dish, own)) });
  const [identity, census] = [identify(pattern, lab, LONGEST_PERIOD), takeCensus(pattern, lab)];
  const trial = { placed: own.length, identity, census };
  const encore = countEncore(trial);
  return {
    solved: isMetBy(trial),
    story: storyOf(trial),
    generations: Number(census.generation) + encore,
  };
}

/** Once things have settled, long enough to see them repeat. */
function countEncore({ census }: Trial): number {
  return census.rows.reduce((most, { identity }) => Math.max(most, 3 * identity.period), 0);
}

function storyOf({ identity, census }: Trial): string {
  if (identity.period) return `${identity.name ?? 'It repeats'}: ${spellIdentity(identity)}.`;
  if (census.outcome === 'unsettled') return `It is still ${spellOutcome(census)}.`;
  return `It ${spellOutcome(census)}.${census.rows[0] ? ` Left: ${spellRemains(census)}.` : ''}`;
}

function spellRemains({ rows }: Census): string {
  const told = rows.map((row) => `${row.sightings.length}\u00a0×\u00a0${titleOfRow(row)}`);
  const more = rows.length > MOST_ROWS_TOLD ? ' and more' : '';
  return told.slice(0, MOST_ROWS_TOLD).join(', ') + more;
}
