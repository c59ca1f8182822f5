// The sections of the backup that hold a player's progress. The page keeps that, in `localStorage`,
// so the worker only writes what it is given, and hands back what it has read.

import { FormatError } from '../core/errors.ts';
import { isNewerThan } from '../core/schema.ts';
import { readProgress, writeProgress, type Progress } from '../lessons/progress.ts';
import type { DayProgress } from '../puzzle/progress.ts';
import { decodeDayProgress, encodeDayProgress, PUZZLE_VERSION } from './puzzle-format.ts';
import type { SectionReader } from './worlds-file.ts';

export interface PlayerProgress {
  /** A file has one, or none. */
  readonly lessons: Progress[];
  readonly puzzles: DayProgress[];
}

type Sections<T> = Record<keyof PlayerProgress, T>;

export function noPlayerProgress(): PlayerProgress {
  return { lessons: [], puzzles: [] };
}

export function progressSections({ lessons, puzzles }: PlayerProgress): Sections<unknown[]> {
  return {
    lessons: lessons.map((each) => JSON.parse(writeProgress(each))),
    puzzles: puzzles.map((each) => JSON.parse(encodeDayProgress(each))),
  };
}

/** They add each sound entry to `found`. */
export function progressReaders(found: PlayerProgress): Sections<SectionReader> {
  return {
    lessons: {
      noun: 'record of lessons',
      take: async (entry) => void found.lessons.push(readProgress(JSON.stringify(entry))),
    },
    puzzles: { noun: 'puzzle', take: async (entry) => void found.puzzles.push(checkedDay(entry)) },
  };
}

function checkedDay(entry: unknown): DayProgress {
  const progress = decodeDayProgress(JSON.stringify(entry));
  if (progress) return progress;
  const isNewer = isNewerThan(PUZZLE_VERSION, entry);
  throw new FormatError(isNewer ? 'a newer version of Petri saved it' : 'it is damaged');
}
