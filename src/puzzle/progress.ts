import { addDays, type Day } from './days.ts';
import type { Square } from './squares.ts';

/** What a player has done with one day's puzzle. */
export interface DayProgress {
  readonly day: Day;
  /** The player's own date when they opened it for their first try or hint. */
  readonly begunOn: Day;
  /** Each is different. Once it is solved, the last is the solution. */
  readonly tries: readonly (readonly Square[])[];
  /** Taps of the solution whose surroundings a hint has shown. */
  readonly narrowed: readonly Square[];
  /** Taps of the solution that a hint has given away. */
  readonly revealed: readonly Square[];
  readonly solvedOn?: Day;
}

export function freshProgress(day: Day, begunOn: Day): DayProgress {
  return { day, begunOn, tries: [], narrowed: [], revealed: [] };
}

export function hintsUsed({ narrowed, revealed }: DayProgress): number {
  return narrowed.length + revealed.length;
}

/** The same taps again are not counted, nor is anything after the solution. */
export function withTry(
  progress: DayProgress,
  taps: readonly Square[],
  solvedOn?: Day,
): DayProgress {
  if (progress.solvedOn) return progress;
  const tries = union(progress.tries, [[...taps].sort((a, b) => a - b)]);
  return { ...progress, tries, ...(solvedOn && { solvedOn }) };
}

/**
 * One day's progress from two places. A solved puzzle keeps its result: of two, the one that counts
 * for a streak, and then the one with less help. Until then, all that was learnt in either is kept.
 */
export function mergeDay(own: DayProgress, other: DayProgress): DayProgress {
  if (own.solvedOn ?? other.solvedOn) {
    const effort = (progress: DayProgress): number => progress.tries.length + hintsUsed(progress);
    const lead = standingOf(other) - standingOf(own) || effort(own) - effort(other);
    return lead > 0 ? other : own;
  }
  return {
    day: own.day,
    begunOn: own.begunOn < other.begunOn ? own.begunOn : other.begunOn,
    tries: union(own.tries, other.tries),
    narrowed: union(own.narrowed, other.narrowed),
    revealed: union(own.revealed, other.revealed),
  };
}

/** Midnight does not cut off someone who has begun: they have the next day too. */
export function isOnTime({ day, begunOn, solvedOn }: DayProgress): boolean {
  return solvedOn !== undefined && solvedOn <= addDays(day, begunOn <= day ? 1 : 0);
}

export interface Streak {
  /** It lasts until today is over. */
  readonly current: number;
  readonly best: number;
}

/** Runs of days that were solved on time. Nothing is stored, so a wrong clock spoils nothing. */
export function streakOf(days: readonly DayProgress[], today: Day): Streak {
  const onTime = new Set(days.filter(isOnTime).map(({ day }) => day));
  const streak = { current: 0, best: 0 };
  for (const first of onTime) {
    if (onTime.has(addDays(first, -1))) continue;
    let length = 1;
    while (onTime.has(addDays(first, length))) length++;
    streak.best = Math.max(streak.best, length);
    if (first <= today && today <= addDays(first, length)) streak.current = length;
  }
  return streak;
}

function standingOf(progress: DayProgress): number {
  return Number(Boolean(progress.solvedOn)) + Number(isOnTime(progress));
}

function union<T>(one: readonly T[], other: readonly T[]): T[] {
  return [...new Map([...one, ...other].map((each) => [String(each), each])).values()];
}
