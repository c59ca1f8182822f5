import { counted } from '../core/phrases.ts';
import { clueFor, type Clue } from './clues.ts';
import type { Day } from './days.ts';
import type { Puzzle } from './generator.ts';
import type { Goal } from './goal.ts';
import { hintsUsed, type DayProgress } from './progress.ts';
import { columnOf, rowOf, type Square } from './squares.ts';

const HEADLINES: Record<Goal['kind'], readonly [verb: string, rest: string]> = {
  still: ['make', 'it stand still'],
  vanish: ['make', 'all of it die'],
  glider: ['set', 'a glider free'],
  match: ['fill', 'the rings'],
};

const CLUE_EMOJI: Record<Clue, string> = { right: '🟩', near: '🟨', far: '⬜' };
const MOST_TRIES_SHARED = 12;

/** As "Two taps set a glider free". */
export function headlineOf({ goal, par }: Puzzle): string {
  const [verb, rest] = HEADLINES[goal.kind];
  return par === 1
    ? `One tap ${verb}s ${rest}`
    : `${par === 2 ? 'Two' : 'Three'} taps ${verb} ${rest}`;
}

/** Exactly what counts. */
export function termsOf({ kind, generations }: Goal): string {
  return {
    still: 'No cell may die, and none be born.',
    vanish: `Nothing is left after ${generations} generations.`,
    glider: `Only a glider is left after ${generations} generations.`,
    match: `After ${counted(generations, 'generation')}, they alone are alive.`,
  }[kind];
}

/** What became of a try that missed by `miss` cells, and left `population`. */
export function formatMiss({ kind }: Goal, miss: number, population: number): string {
  const cells = counted(miss, 'cell');
  const are = miss === 1 ? 'is' : 'are';
  if (kind === 'still') return `${cells} changed.`;
  if (population === 0) return 'All of it died.';
  if (kind === 'match') return `${cells} ${are} wrong.`;
  return `${cells} ${are} left${kind === 'glider' ? ', and no lone glider' : ''}.`;
}

export function formatTries(count: number): string {
  return `${count} ${count === 1 ? 'try' : 'tries'}`;
}

/** As "3 tries and 1 hint". */
export function formatEffort(progress: DayProgress): string {
  const hints = hintsUsed(progress);
  return formatTries(progress.tries.length) + (hints ? ` and ${counted(hints, 'hint')}` : '');
}

/** How far a day has come, in a list. */
export function formatStanding(progress: DayProgress): string {
  if (progress.solvedOn) return `Solved in ${formatEffort(progress)}`;
  return `${formatEffort(progress)} so far`;
}

export function praiseOf(progress: DayProgress): string {
  if (hintsUsed(progress) > 0) return 'You got there!';
  const tries = progress.tries.length;
  return tries === 1 ? 'First try!' : tries <= 3 ? 'Well seen!' : 'You got there!';
}

export function formatSquare(square: Square): string {
  return `Row ${rowOf(square) + 1}, column ${columnOf(square) + 1}`;
}

/** The nine squares about `middle`. */
export function formatArea(middle: Square): string {
  const span = (at: number): string => `${at} to ${at + 2}`;
  return `rows ${span(rowOf(middle))}, columns ${span(columnOf(middle))}`;
}

export function formatDay(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** The clues of each try, best first: in the order of their squares they would say where to look. */
export function cluesOfTries(puzzle: Puzzle, { tries }: DayProgress): Clue[][] {
  const order = Object.keys(CLUE_EMOJI);
  return tries.map((taps) =>
    taps.map((tap) => clueFor(puzzle, tap)).sort((a, b) => order.indexOf(a) - order.indexOf(b)),
  );
}

/** A result to post. It says how warm each try was, and never where. */
export function shareText(
  puzzle: Puzzle,
  progress: DayProgress,
  streak: number,
  link: string,
): string {
  const tries = cluesOfTries(puzzle, progress).map((clues) =>
    clues.map((clue) => CLUE_EMOJI[clue]).join(''),
  );
  const shown =
    tries.length > MOST_TRIES_SHARED ? ['…', ...tries.slice(-MOST_TRIES_SHARED)] : tries;
  return [
    `Petri puzzle, ${formatDay(puzzle.day, { dateStyle: 'medium' })}`,
    headlineOf(puzzle),
    shown.join(' '),
    `Solved in ${formatEffort(progress)}${streak > 1 ? ` · ${streak} days in a row` : ''}`,
    link,
  ].join('\n');
}
