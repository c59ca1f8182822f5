// The player's progress, a day to a key. It is read afresh for each use, so tabs never disagree.

import { signal } from '@preact/signals-core';
import type { Day } from '../../../puzzle/days.ts';
import { mergeDay, type DayProgress } from '../../../puzzle/progress.ts';
import {
  decodeDayProgress,
  encodeDayProgress,
  PUZZLE_VERSION,
} from '../../../storage/puzzle-format.ts';
import {
  askBeforeLosing,
  isOnlyInMemory,
  read,
  readAll,
  write,
} from '../../shared/retried-storage.ts';

/** With the version in it, so that an old tab never writes over what a later Petri has saved. */
const PREFIX = `petri.puzzle.${PUZZLE_VERSION}.`;
askBeforeLosing(PREFIX);

/** Read by each getter, so that a component follows the changes of any tab. */
const changes = signal(0);
addEventListener('storage', ({ key }) => (key?.startsWith(PREFIX) ?? true) && changes.value++);

export function savedDay(day: Day): DayProgress | undefined {
  void changes.value;
  return decodeDayProgress(read(PREFIX + day));
}

export function savedDays(): DayProgress[] {
  void changes.value;
  return readAll(PREFIX, decodeDayProgress).sort((a, b) => a.day.localeCompare(b.day));
}

/** Adds to what is saved of that day, and says whether anything was new. */
export function saveDay(progress: DayProgress): boolean {
  const saved = savedDay(progress.day);
  const text = encodeDayProgress(saved ? mergeDay(saved, progress) : progress);
  if (saved && text === encodeDayProgress(saved)) return false;
  write(PREFIX + progress.day, text);
  changes.value++;
  return true;
}

/** Whether the browser has refused to store some of it. */
export function isAnyUnsaved(): boolean {
  return isOnlyInMemory(PREFIX);
}
