// One day of the daily puzzle, as `localStorage` and the file of "Export all" hold it.

import * as v from 'valibot';
import { isDay } from '../puzzle/days.ts';
import type { DayProgress } from '../puzzle/progress.ts';
import { SQUARES } from '../puzzle/squares.ts';
import { recordDecoder } from './record-decoder.ts';

export const PUZZLE_VERSION = 1;

const DAY = v.pipe(v.string(), v.check(isDay));
const TAPS = v.pipe(v.array(v.picklist(SQUARES)), v.maxLength(SQUARES.length));

const DAY_PROGRESS = v.object({
  day: DAY,
  begunOn: DAY,
  tries: v.array(TAPS),
  narrowed: TAPS,
  revealed: TAPS,
  solvedOn: v.optional(DAY),
});

export const decodeDayProgress: (text?: string) => DayProgress | undefined = recordDecoder(
  DAY_PROGRESS,
  PUZZLE_VERSION,
);

export function encodeDayProgress(progress: DayProgress): string {
  return JSON.stringify({ version: PUZZLE_VERSION, ...progress });
}
