import { signal, type ReadonlySignal } from '@preact/signals-core';
import { FormatError } from '../../../core/errors.ts';
import { CHALLENGES, type Challenge } from '../../../lessons/challenges.ts';
import {
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  writeProgress,
  type Progress,
} from '../../../lessons/progress.ts';
import type { BoardContext } from '../../shared/contexts.ts';
import { askBeforeLosing, isOnlyInMemory, write } from '../../shared/retried-storage.ts';
import { recall } from '../../shared/web-storage.ts';

const KEY = 'petri.progress';
askBeforeLosing(KEY);

const recorded = signal(orNone(stored()));
export const progress: ReadonlySignal<Progress> = recorded;

/** The first that is unsolved, looking on from `after` and then from the start. */
export function nextChallenge(after?: Challenge): Challenge | undefined {
  const from = after ? CHALLENGES.indexOf(after) + 1 : 0;
  return [...CHALLENGES.slice(from), ...CHALLENGES].find(({ id }) => !progress.value.solutions[id]);
}

/** With what other tabs have saved since this one began. */
export function latestProgress(): Progress {
  return mergeProgress(progress.value, orNone(stored()));
}

/** Adds to what any tab has saved. A save that cannot be read is left as it is. */
export function recordProgress(app: BoardContext, news: Partial<Progress>): void {
  const saved = stored();
  recorded.value = mergeProgress(mergeProgress(progress.value, orNone(saved)), news);
  if (saved instanceof FormatError) {
    app.notices.warn(`Your progress is kept only until you leave: ${saved.message}.`);
  } else if (!save()) {
    app.notices.warn('Your progress is kept only until you leave: this browser will not store it.');
  }
}

/** Says whether it is stored. */
function save(): boolean {
  const saved = stored();
  if (saved instanceof FormatError) return false;
  write(KEY, writeProgress(mergeProgress(saved, progress.value)), save);
  return !isOnlyInMemory(KEY);
}

function stored(): Progress | FormatError {
  const text = recall('localStorage', KEY);
  try {
    return text ? readProgress(text) : NO_PROGRESS;
  } catch (error) {
    if (error instanceof FormatError) return error;
    throw error;
  }
}

function orNone(saved: Progress | FormatError): Progress {
  return saved instanceof FormatError ? NO_PROGRESS : saved;
}
