import { takeCensus, type Census } from '../analysis/census.ts';
import type { AnalysisContext } from '../analysis/context.ts';
import { identify } from '../analysis/identify.ts';
import { cellsOfShape, type Shape } from '../analysis/shape.ts';
import { formatIdentity, formatOutcome, titleOfRow } from '../analysis/wording.ts';
import { PetriError } from '../core/errors.ts';
import { createPattern } from '../core/pattern.ts';
import { counted } from '../core/phrases.ts';
import { CHALLENGES, type ChallengeAttempt } from './challenges.ts';
import { cellsIn, isOpen } from './lesson-board.ts';

export interface Verdict {
  readonly solved: boolean;
  /** What the cells did, in a sentence or two. */
  readonly summary: string;
  /** How many generations are worth watching. */
  readonly generations: number;
}

/** Nothing that fits in a lesson board has a longer period. */
const LONGEST_PERIOD = 100;
const MOST_ROWS_LISTED = 3;

/** Runs an answer to a challenge. One that breaks the challenge's terms is refused. */
export function judge(id: string, own: Shape, context: AnalysisContext): Verdict {
  const { board, mostCells, isMetBy } = CHALLENGES.find((challenge) => challenge.id === id)!;
  if (own.length > mostCells) throw new PetriError(`place at most ${counted(mostCells, 'cell')}`);
  if (!own.every(({ x, y }) => isOpen(board, x, y))) {
    throw new PetriError('a cell is out of bounds');
  }

  const pattern = createPattern({ cells: cellsOfShape(cellsIn(board, own)) });
  const [identity, census] = [
    identify(pattern, context, LONGEST_PERIOD),
    takeCensus(pattern, context),
  ];
  const attempt = { placed: own.length, identity, census };
  const extra = generationsAfterSettling(attempt);
  return {
    solved: isMetBy(attempt),
    summary: summaryOf(attempt),
    generations: Number(census.generation) + extra,
  };
}

/** Once things have settled, long enough to see them repeat. */
function generationsAfterSettling({ census }: ChallengeAttempt): number {
  return census.rows.reduce((most, { identity }) => Math.max(most, 3 * identity.period), 0);
}

function summaryOf({ identity, census }: ChallengeAttempt): string {
  if (identity.period) return `${identity.name ?? 'It repeats'}: ${formatIdentity(identity)}.`;
  if (census.outcome === 'unsettled') return `It is still ${formatOutcome(census)}.`;
  return `It ${formatOutcome(census)}.${census.rows[0] ? ` Left: ${formatRemains(census)}.` : ''}`;
}

function formatRemains({ rows }: Census): string {
  const listed = rows.map((row) => `${row.sightings.length}\u00a0×\u00a0${titleOfRow(row)}`);
  const more = rows.length > MOST_ROWS_LISTED ? ' and more' : '';
  return listed.slice(0, MOST_ROWS_LISTED).join(', ') + more;
}
