// Lessons and daily puzzles, on their way to a backup and back.

import { countAchieved, mergeProgress } from '../../../lessons/progress.ts';
import type { PlayerProgress } from '../../../storage/progress-sections.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { latestProgress, recordProgress } from '../learn/progress.ts';
import { savedDays, saveDay } from '../puzzle/saved-puzzles.ts';

export interface ProgressTally {
  readonly lessons: number;
  readonly puzzles: number;
}

export function playerProgress(): PlayerProgress {
  return { lessons: [latestProgress()].filter(countAchieved), puzzles: savedDays() };
}

/** Merges it with what is here, and counts what was new and what was not. */
export function addPlayerProgress(
  app: BoardContext,
  { lessons, puzzles }: PlayerProgress,
): { added: ProgressTally; known: number } {
  const before = countAchieved(latestProgress());
  // A learner's own answer stays.
  for (const each of lessons) recordProgress(app, mergeProgress(each, latestProgress()));
  const added = {
    lessons: countAchieved(latestProgress()) - before,
    puzzles: puzzles.filter(saveDay).length,
  };
  const offered = lessons.reduce((sum, each) => sum + countAchieved(each), puzzles.length);
  return { added, known: offered - added.lessons - added.puzzles };
}
